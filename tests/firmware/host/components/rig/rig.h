#pragma once

#include <string>
#include <utility>

#include "esphome/components/i2c/i2c_bus.h"
#include "esphome/core/component.h"
#include "esphome/core/hal.h"
#include "world.h"

namespace esphome::rig {

/// The loop's load, and a stand-in for the two calls that the firmware makes of the MQTT client.
class Rig : public Component {
 public:
  void loop() override { world().pass(world().load_us + std::exchange(world().stall_us, 0)); }

  bool is_connected() { return world().link_up; }

  bool publish(const std::string &topic, const std::string &payload, uint8_t qos = 0, bool retain = false) {
    if (!world().link_up || world().queue_room == 0 || std::exchange(world().refuse_next, false))
      return false;
    if (world().queue_room > 0)
      world().queue_room--;
    say("publish " + std::to_string(qos) + " " + std::to_string(retain) + " " + topic + " " + payload);
    return true;
  }
};

class ScriptedPin : public InternalGPIOPin {
 public:
  void set_pin(uint8_t number) { this->number_ = number; }
  void set_inverted(bool inverted) { this->inverted_ = inverted; }
  void set_flags(gpio::Flags flags) { this->flags_ = flags; }

  void setup() override {}
  void pin_mode(gpio::Flags flags) override { this->flags_ = flags; }
  gpio::Flags get_flags() const override { return this->flags_; }
  uint8_t get_pin() const override { return this->number_; }
  bool is_inverted() const override { return this->inverted_; }
  bool digital_read() override { return world().lines[this->number_].high != this->inverted_; }
  void digital_write(bool value) override {
    say("pin " + std::to_string(this->number_) + " " + std::to_string(value != this->inverted_));
  }
  ISRInternalGPIOPin to_isr() const override { return {const_cast<ScriptedPin *>(this)}; }
  void detach_interrupt() const override { this->attach_interrupt(nullptr, nullptr, gpio::INTERRUPT_ANY_EDGE); }

 protected:
  void attach_interrupt(void (*handler)(void *), void *argument, gpio::InterruptType type) const override {
    if (type != gpio::INTERRUPT_ANY_EDGE)
      abort();
    world().lines[this->number_].handler = handler;
    world().lines[this->number_].handler_argument = argument;
  }

  uint8_t number_{0};
  bool inverted_{false};
  gpio::Flags flags_{};
};

/// A bus with an MCP23017's inputs and pull-ups on it, for ESPHome's own driver to use.
/// Its sensors can only pull low, so a line is high only through its pull-up.
class ExpanderBus : public i2c::I2CBus {
 public:
  i2c::ErrorCode write_readv(uint8_t, const uint8_t *written, size_t write_count, uint8_t *read,
                             size_t read_count) override {
    constexpr uint8_t GPPU = 0x0C, GPIO = 0x12;
    if (!world().expander_answers)
      return i2c::ERROR_NOT_ACKNOWLEDGED;
    const int bank = written[0] & 1, pair = written[0] - bank;
    uint8_t &pullups = world().expander_pullups[bank];
    if (pair == GPPU && write_count == 2)
      pullups = written[1];
    if (read_count == 0)
      return i2c::ERROR_OK;
    read[0] = pair == GPPU ? pullups : 0;
    for (int bit = 0; pair == GPIO && bit < 8; bit++)
      read[0] |= (world().lines[FIRST_EXPANDER_PIN + 8 * bank + bit].high << bit) & pullups;
    return i2c::ERROR_OK;
  }
};

}  // namespace esphome::rig
