#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "esphome/core/component.h"
#include "esphome/core/defines.h"
#include "esphome/core/hal.h"
#ifdef USE_SWITCH
#include "esphome/components/switch/switch.h"
#endif

#include "cavity.h"
#include "expander_pullups.h"
#include "reporter.h"
#include "touch_filter.h"

namespace esphome::operation_board {

/// Joins the plain logic to ESPHome's pins, clock and loop. It is the same code on every platform.
class OperationBoard : public Component {
 public:
  void set_topic(const char *topic) { this->reporter_.topic = topic; }
  void set_connected(std::function<bool()> connected) { this->connected_ = std::move(connected); }
  void set_publish(Publish publish) { this->reporter_.publish = std::move(publish); }
  void set_contact_pin(InternalGPIOPin *pin) { this->contact_.pin = pin; }
  void set_tray_pin(InternalGPIOPin *pin) { this->tray_.pin = pin; }
#ifdef USE_SWITCH
  /// The tray is reported only while this is on. Its first signal turns it on.
  void set_tray_switch(switch_::Switch *fitted) { this->tray_switch_ = fitted; }
#endif
  void set_buzzer_pin(InternalGPIOPin *pin) { this->buzzer_.pin = pin; }
  void set_nose_pin(InternalGPIOPin *pin) { this->nose_.pin = pin; }
  void set_glitch_filter(uint32_t us) { this->contact_.filter.glitch_us = us; }
  void set_scrape_gap(uint32_t us) { this->contact_.filter.scrape_gap_us = us; }
  void set_buzz_length(uint32_t us) { this->buzz_length_us_ = us; }
  void set_cavity_debounce(uint32_t ms) { this->cavity_debounce_ms_ = ms; }
  /// `pin` is null for an unwired cavity, `expander` for a pin of the chip itself.
  void add_cavity(const char *ailment, GPIOPin *pin = nullptr, Component *expander = nullptr);
#ifdef USE_OPERATION_MCP23017
  template<typename Mcp23017> void keep_pullups(Mcp23017 *chip, uint16_t pins) {
    this->pullups_.push_back({chip, chip, pins});
  }
#endif

  /// Says everything afresh. After that, a resting board reports changes but has no heartbeat.
  void restate(bool resting) {
    this->reporter_.resting = resting;
    this->reporter_.start_over();
  }

  void setup() override;
  void loop() override;
  void dump_config() override;
  // After the expander and before Wi-Fi, so that the toy buzzes while there is no network.
  float get_setup_priority() const override { return setup_priority::DATA; }

 protected:
  struct Input {
    InternalGPIOPin *pin{nullptr};
    ISRInternalGPIOPin isr_pin;
    TouchFilter filter;
    void start(void (*handler)(OperationBoard *), OperationBoard *board);
  };
  struct Output {
    InternalGPIOPin *pin{nullptr};
    ISRInternalGPIOPin isr_pin;
    void setup();
  };
  struct Sensor {
    GPIOPin *pin;
    Component *expander;
    Reading read() const;
  };

  static void on_edge(OperationBoard *board);
  static void on_tray_edge(OperationBoard *board);
  /// Only for the interrupt handler, or with interrupts locked. Returns the time.
  uint64_t sense_contact_();
  TrayFitting tray_fitting_(bool signalled);
  void retry_expanders_(uint64_t now_ms);
  void sense_cavities_(uint64_t now_ms);

  // Shared with the interrupt handler.
  Uptime uptime_;
  Input contact_;
  Input tray_;
  Output buzzer_;
  Output nose_;
  uint32_t buzz_length_us_{0};
  bool buzzing_{false};

  std::vector<Cavity> cavities_;
  std::vector<Sensor> sensors_;
  uint32_t cavity_debounce_ms_{0};
  uint64_t expander_retry_ms_{0};
#ifdef USE_OPERATION_MCP23017
  std::vector<ExpanderPullups> pullups_;
#endif
#ifdef USE_SWITCH
  switch_::Switch *tray_switch_{nullptr};
#endif
  uint32_t seen_touches_{0};
  uint32_t seen_tray_signals_{0};
  std::function<bool()> connected_;
  Reporter reporter_;
};

}  // namespace esphome::operation_board
