# An ESP32 on MQTT, with its Wi-Fi, hotspot, updates and broker set up from secrets.yaml.
substitutions:
  mqtt_port: 1883

packages:
  chip: !include chip.yaml

wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password
  ap:
    password: !secret hotspot_password

ota:
  - platform: esphome
    password: !secret ota_password

# There is no `api:`, which would restart the board whenever nothing connects to it.
mqtt:
  id: broker
  broker: !secret mqtt_broker
  port: ${mqtt_port}
  username: !secret mqtt_username
  password: !secret mqtt_password
  # Puts the last will, a retained "offline", on .../board/status.
  topic_prefix: ${prefix}/${table}/board
  # The component says "online" itself, so that it comes before the readings.
  birth_message: null
  log_topic: null
  discovery: false
  discover_ip: false
  clean_session: true
  keepalive: 10s
  reboot_timeout: 0s
  # A slow network must not stall the loop.
  idf_send_async: true
