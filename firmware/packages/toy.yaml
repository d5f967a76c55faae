# The tweezers, the tray, the buzzer and the nose. A config may override any of these substitutions.
substitutions:
  # ESPHome also looks beside this file, so this holds in a remote package too.
  components_folder: ../components
  contact_sensor: wire
  contact_inverted: true
  contact_pullup: true
  tray_pin: none
  tray_inverted: true
  tray_pullup: true
  buzzer_inverted: false
  nose_inverted: false

external_components:
  - source: ${components_folder}

operation_board:
  contact_sensor: ${contact_sensor}
  contact_pin:
    number: ${contact_pin}
    inverted: ${contact_inverted}
    mode:
      input: true
      pullup: ${contact_pullup}
  tray_pin:
    number: ${tray_pin}
    inverted: ${tray_inverted}
    mode:
      input: true
      pullup: ${tray_pullup}
  buzzer_pin:
    number: ${buzzer_pin}
    inverted: ${buzzer_inverted}
  nose_pin:
    number: ${nose_pin}
    inverted: ${nose_inverted}
