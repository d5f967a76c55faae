# A board for Home Assistant, with no broker and no secrets. How to build it: docs/hardware.md
substitutions:
  variant: esp32  # or esp32c3, or esp32s3
  contact_sensor: light  # the nose clip; or wire, for two clips or an optocoupler

  contact_pin: ${ "GPIO27" if variant == "esp32" else "GPIO4" }
  tray_pin: ${ "GPIO32" if variant == "esp32" else "GPIO1" }
  buzzer_pin: ${ "GPIO25" if variant == "esp32" else "GPIO5" }
  nose_pin: ${ "GPIO26" if variant == "esp32" else "GPIO10" }

packages:
  chip: !include packages/chip.yaml
  link: !include packages/link.yaml

esphome:
  name_add_mac_suffix: true

# The page that flashes the board then asks for the Wi-Fi, over the same USB cable.
improv_serial:

# Home Assistant makes up the key when it adds the board.
api:
  encryption: {}
