#include "operation_board.h"

#include <cinttypes>

#include "esphome/core/helpers.h"
#include "esphome/core/log.h"

namespace esphome::operation_board {

static const char *const TAG = "operation_board";
static constexpr uint64_t EXPANDER_RETRY_MS = 1000;
// A piece that falls through a light barrier is seen for a few milliseconds, and may bounce.
static constexpr uint32_t TRAY_GLITCH_US = 2000;
static constexpr uint32_t TRAY_GAP_US = 300000;

static std::string new_boot_id() {
  uint8_t bytes[4];
  char hex[2 * sizeof(bytes) + 1];
  random_bytes(bytes, sizeof(bytes));
  return format_hex_to(hex, bytes, sizeof(bytes));
}

void OperationBoard::add_cavity(const char *ailment, GPIOPin *pin, Component *expander) {
  this->cavities_.emplace_back(ailment);
  this->sensors_.push_back({pin, expander});
}

void OperationBoard::Output::setup() {
  if (this->pin == nullptr)
    return;
  this->pin->setup();
  this->pin->digital_write(false);
  this->isr_pin = this->pin->to_isr();
}

void OperationBoard::Input::start(void (*handler)(OperationBoard *), OperationBoard *board) {
  this->isr_pin = this->pin->to_isr();
  this->filter.start(this->pin->digital_read());
  this->pin->attach_interrupt(handler, board, gpio::INTERRUPT_ANY_EDGE);
}

void OperationBoard::setup() {
  this->contact_.pin->setup();
  if (this->tray_.pin != nullptr)
    this->tray_.pin->setup();
  this->buzzer_.setup();
  this->nose_.setup();
  for (const Sensor &sensor : this->sensors_) {
    if (sensor.pin != nullptr)
      sensor.pin->setup();
  }
  // The pull-up needs a moment to charge the lead, which until then reads as contact.
  delay(1);
  this->uptime_.start(micros());
  this->contact_.start(&OperationBoard::on_edge, this);
  if (this->tray_.pin != nullptr) {
    this->tray_.filter.glitch_us = TRAY_GLITCH_US;
    this->tray_.filter.scrape_gap_us = TRAY_GAP_US;
    this->tray_.start(&OperationBoard::on_tray_edge, this);
  }
}

void IRAM_ATTR OperationBoard::on_edge(OperationBoard *board) {
  const uint32_t count = board->contact_.filter.contact().count;
  board->sense_contact_();
  if (board->contact_.filter.undecided() || board->contact_.filter.contact().count != count)
    board->enable_loop_soon_any_context();
}

void IRAM_ATTR OperationBoard::on_tray_edge(OperationBoard *board) {
  board->tray_.filter.update(board->tray_.isr_pin.digital_read(), board->uptime_.read_us(micros()));
}

uint64_t IRAM_ATTR OperationBoard::sense_contact_() {
  const uint64_t now_us = this->uptime_.read_us(micros());
  this->contact_.filter.update(this->contact_.isr_pin.digital_read(), now_us);
  const bool buzz = buzzing(this->contact_.filter.contact(), now_us, this->buzz_length_us_);
  if (buzz != this->buzzing_) {
    this->buzzing_ = buzz;
    if (this->buzzer_.pin != nullptr)
      this->buzzer_.isr_pin.digital_write(buzz);
    if (this->nose_.pin != nullptr)
      this->nose_.isr_pin.digital_write(buzz);
  }
  return now_us;
}

void OperationBoard::loop() {
  uint64_t now_us;
  Contact contact, tray;
  bool undecided;
  {
    // This locks one core only, which is enough: the handler runs on the core that attached it, and
    // ESPHome pins setup() and loop() to the same one.
    InterruptLock lock;
    now_us = this->sense_contact_();
    contact = this->contact_.filter.contact();
    undecided = this->contact_.filter.undecided();
    if (this->tray_.pin != nullptr)
      this->tray_.filter.update(this->tray_.isr_pin.digital_read(), now_us);
    tray = this->tray_.filter.contact();
  }
  // A touch that is held has no second edge to decide it, so look again without sleeping first.
  if (undecided)
    this->enable_loop_soon_any_context();

  const uint64_t now_ms = now_us / 1000;
  this->retry_expanders_(now_ms);
#ifdef USE_OPERATION_MCP23017
  // Before every sample, so that at most one is taken from floating pins. The debounce drops that one.
  for (const ExpanderPullups &pullups : this->pullups_)
    pullups.restore();
#endif
  this->sense_cavities_(now_ms);
  const bool tray_signalled = std::exchange(this->seen_tray_signals_, tray.count) != tray.count;
  this->reporter_.tray_fitting = this->tray_fitting_(tray_signalled);

  if (this->connected_()) {
    // Drawn this late because an ESP32's random numbers are only truly random while its radio is on.
    if (this->reporter_.boot.empty())
      this->reporter_.boot = new_boot_id();
    this->reporter_.report(this->cavities_, tray, contact, now_ms);
  } else {
    this->reporter_.start_over();
  }

  if (std::exchange(this->seen_touches_, contact.count) != contact.count) {
    ESP_LOGI(TAG, "Touch %" PRIu32, contact.count);
  }
  if (tray_signalled) {
    ESP_LOGI(TAG, "Tray %" PRIu32, tray.count);
  }
}

// A ready-made image has a tray pin whether or not anything is wired to it.
TrayFitting OperationBoard::tray_fitting_(bool signalled) {
  if (this->tray_.pin == nullptr)
    return TrayFitting::NO_PIN;
#ifdef USE_SWITCH
  if (this->tray_switch_ != nullptr) {
    if (signalled && !this->tray_switch_->state)
      this->tray_switch_->turn_on();
    return this->tray_switch_->state ? TrayFitting::FITTED : TrayFitting::UNUSED;
  }
#endif
  return TrayFitting::FITTED;
}

// An expander that does not answer reads as all low. Believing that would lift or return every piece.
Reading OperationBoard::Sensor::read() const {
  const auto unreachable = [this] {
    return this->expander != nullptr && (this->expander->is_failed() || this->expander->status_has_warning());
  };
  if (this->pin == nullptr || unreachable())
    return Reading::UNKNOWN;
  const bool present = this->pin->digital_read();
  if (unreachable())
    return Reading::UNKNOWN;
  return present ? Reading::IN : Reading::OUT;
}

// ESPHome's MCP23017 raises its warning on a failed read and never lowers it. Try again at once while
// the readings still stand, so that one bad transfer goes unnoticed, and slowly after that.
void OperationBoard::retry_expanders_(uint64_t now_ms) {
  const bool due = now_ms >= this->expander_retry_ms_;
  if (due)
    this->expander_retry_ms_ = now_ms + EXPANDER_RETRY_MS;
  for (size_t index = 0; index < this->sensors_.size(); index++) {
    Component *expander = this->sensors_[index].expander;
    if (expander != nullptr && (due || this->cavities_[index].reading() != Reading::UNKNOWN))
      expander->status_clear_warning();
  }
}

void OperationBoard::sense_cavities_(uint64_t now_ms) {
  for (size_t index = 0; index < this->cavities_.size(); index++) {
    Cavity &cavity = this->cavities_[index];
    if (!cavity.sample(this->sensors_[index].read(), now_ms, this->cavity_debounce_ms_))
      continue;
    this->reporter_.cavity_changed(index, now_ms);
    if (cavity.reading() == Reading::UNKNOWN) {
      ESP_LOGW(TAG, "%s: no reading, the expander does not answer", cavity.ailment().c_str());
    } else {
      ESP_LOGI(TAG, "%s: %s", cavity.ailment().c_str(), cavity.reading() == Reading::IN ? "in" : "out");
    }
  }
}

void OperationBoard::dump_config() {
  ESP_LOGCONFIG(TAG,
                "Operation board:\n"
                "  Topic: %s\n"
                "  Glitch filter: %" PRIu32 " us\n"
                "  Scrape gap: %" PRIu32 " us\n"
                "  Cavity debounce: %" PRIu32 " ms",
                this->reporter_.topic.c_str(), this->contact_.filter.glitch_us, this->contact_.filter.scrape_gap_us,
                this->cavity_debounce_ms_);
  LOG_PIN("  Contact pin: ", this->contact_.pin);
  LOG_PIN("  Tray pin: ", this->tray_.pin);
  LOG_PIN("  Buzzer pin: ", this->buzzer_.pin);
  LOG_PIN("  Nose pin: ", this->nose_.pin);
  for (size_t index = 0; index < this->cavities_.size(); index++) {
    GPIOPin *pin = this->sensors_[index].pin;
    ESP_LOGCONFIG(TAG, "  Cavity %s%s", this->cavities_[index].ailment().c_str(), pin == nullptr ? ": not wired" : "");
    LOG_PIN("    Pin: ", pin);
  }
}

}  // namespace esphome::operation_board
