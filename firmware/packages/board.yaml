# The toy, reporting over MQTT.
substitutions:
  prefix: operation
  table: default

packages:
  toy: !include toy.yaml

operation_board:
  prefix: ${prefix}
  table: ${table}
  connected: return id(broker).is_connected();
  # QoS 0: a message resent after a reconnect could replace a newer retained reading. Nothing is lost
  # by it, since every report carries the touch count and every connection starts with all readings.
  publish: return id(broker).publish(topic, payload, 0, retain);
