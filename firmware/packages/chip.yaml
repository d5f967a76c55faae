# The ESP32 and its Wi-Fi, with a hotspot for when it cannot join a network.
substitutions:
  name: operation-board

esphome:
  name: ${name}
  min_version: 2026.10.0

esp32:
  variant: ${variant}
  framework:
    type: esp-idf

logger:
  level: INFO

wifi:
  power_save_mode: none
  # The toy goes on buzzing without a network.
  reboot_timeout: 0s
  ap: {}

captive_portal:

# Writing to flash holds interrupts back, so count boots elsewhere and confirm an update before play.
safe_mode:
  storage: rtc
  boot_is_good_after: 15s
