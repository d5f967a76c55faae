# The firmware's own packages on ESPHome's host platform, with a rig in place of pins, clock and MQTT.
substitutions:
  table: den
  contact_pin: 27
  buzzer_pin: 25
  nose_pin: 26
  cavity_pins:
    adams_apple: 4
    broken_heart: 13
    wrenched_ankle: 14
    butterflies: 16
    water_on_the_knee: 17
    spare_ribs: 18
    funny_bone: 19
    charley_horse: 21
    writers_cramp: 22
    ankle_bone: {number: 12, mcp23xxx: expander, inverted: false}
    wish_bone: {number: 0, mcp23xxx: expander}
    bread_basket: {number: 8, mcp23xxx: expander}
    brain_freeze: none

packages:
  board: !include ../../../firmware/packages/board.yaml
  cavities: !include ../../../firmware/packages/cavities.yaml

esphome:
  name: host-board

host:

mdns:
  disabled: true

logger:
  level: DEBUG

external_components:
  - source: components

rig:
  id: broker
  i2c_id: bus

i2c: []

mcp23017:
  - id: expander
    i2c_id: bus

# ESPHome's stock sensor, for the benchmark to compare with.
binary_sensor:
  - platform: gpio
    id: stock
    pin: {number: 28, inverted: true}
    on_press:
      - lambda: rig::say("stock");
