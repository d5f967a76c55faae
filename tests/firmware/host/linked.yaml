# The nose clip and tray on ESPHome's real native API. The host platform cannot encrypt it here,
# as the library for that is a download.
substitutions:
  contact_sensor: light
  contact_pin: 27
  tray_pin: 32
  buzzer_pin: none
  nose_pin: none

packages:
  link: !include ../../../firmware/packages/link.yaml

esphome:
  name: host-linked
  # On the scripted clock no client could keep up, so the rig takes the messages.
  on_boot:
    - lambda: |-
        if (rig::world().live)
          return;
        id(toy).set_connected([] { return id(broker).is_connected(); });
        id(toy).set_publish([](const std::string &topic, const std::string &payload, bool retain) {
          return id(broker).publish(topic, payload, 0, retain);
        });
        id(toy).restate(getenv("RIG_RESTING") != nullptr);

operation_board:
  id: toy

host:

mdns:
  disabled: true

logger:
  level: INFO

external_components:
  - source: components

rig:
  id: broker

i2c: []
