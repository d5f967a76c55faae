#include "reporter.h"

#include <algorithm>

namespace esphome::operation_board {

static constexpr uint64_t HEARTBEAT_MS = 2000;
static constexpr uint64_t BURST_INTERVAL_MS = 100;
static constexpr uint64_t BURST_LENGTH_MS = 3000;
static constexpr uint64_t FIRST_READINGS_WAIT_MS = 1000;
static constexpr uint64_t NEVER = UINT64_MAX;

// Compared by address.
static const char TRAY_ON[] = "ON", TRAY_OFF[] = "OFF", NO_TRAY[] = "";

void Reporter::cavity_changed(size_t index, uint64_t now_ms) {
  if (!this->announced_)
    return;
  this->cavity_unsent_[index] = true;
  this->watch_closely_(now_ms);
}

// The bridge calls a success only when a contact report shows that no touch spoiled it.
void Reporter::watch_closely_(uint64_t now_ms) {
  this->contact_due_ms_ = now_ms;
  this->burst_ends_ms_ = now_ms + BURST_LENGTH_MS;
}

void Reporter::report(const std::vector<Cavity> &cavities, const Contact &tray, const Contact &contact,
                      uint64_t now_ms) {
  if (this->announce_(cavities, now_ms) && this->report_cavities_(cavities) && this->report_tray_(tray, now_ms))
    this->report_contact_(contact, now_ms);
}

bool Reporter::announce_(const std::vector<Cavity> &cavities, uint64_t now_ms) {
  if (this->announced_)
    return true;
  const bool settled = std::all_of(cavities.begin(), cavities.end(), [](const Cavity &c) { return c.settled(); });
  if (!settled && now_ms < FIRST_READINGS_WAIT_MS)
    return false;
  if (!this->publish(this->topic + "/status", "online", true))
    return false;
  this->announced_ = true;
  this->cavity_unsent_.assign(cavities.size(), true);
  this->sent_tray_ = nullptr;
  this->contact_due_ms_ = now_ms;
  return true;
}

bool Reporter::report_cavities_(const std::vector<Cavity> &cavities) {
  for (size_t index = 0; index < cavities.size(); index++) {
    if (!this->cavity_unsent_[index])
      continue;
    const Cavity &cavity = cavities[index];
    // An empty payload says "no reading", and also clears what the broker retains from earlier wiring.
    const std::string payload = cavity.reading() == Reading::UNKNOWN
                                    ? std::string()
                                    : this->stamped_(cavity.reading() == Reading::IN, cavity.changed_ms());
    if (!this->publish(this->topic + "/cavity/" + cavity.ailment(), payload, true))
      return false;
    this->cavity_unsent_[index] = false;
  }
  return true;
}

bool Reporter::report_tray_(const Contact &tray, uint64_t now_ms) {
  // A signal has no stamp. One from before this connection would pass for a new one, so it is dropped.
  if (this->sent_tray_ == nullptr)
    this->sent_tray_count_ = tray.count;
  if (this->tray_fitting != TrayFitting::FITTED)
    return this->tray_fitting == TrayFitting::NO_PIN || this->publish_tray_(NO_TRAY);
  if (tray.count != this->sent_tray_count_) {
    if (!this->publish_tray_(TRAY_OFF) || !this->publish_tray_(TRAY_ON))
      return false;
    this->sent_tray_count_ = tray.count;
    this->watch_closely_(now_ms);
  }
  return this->publish_tray_(tray.on ? TRAY_ON : TRAY_OFF);
}

bool Reporter::publish_tray_(const char *level) {
  if (level != this->sent_tray_ && !this->publish(this->topic + "/tray", level, true))
    return false;
  this->sent_tray_ = level;
  return true;
}

void Reporter::report_contact_(const Contact &contact, uint64_t now_ms) {
  const bool due = now_ms >= this->contact_due_ms_;
  if (!due && contact.on == this->sent_contact_.on && contact.count == this->sent_contact_.count)
    return;
  const std::string touches = ",\"count\":" + std::to_string(contact.count) +
                              ",\"touch_ms\":" + std::to_string(contact.touch_us / 1000) +
                              (this->resting ? ",\"resting\":true" : "");
  if (!this->publish(this->topic + "/contact", this->stamped_(contact.on, now_ms, touches), false))
    return;
  this->sent_contact_ = contact;
  if (!due)
    return;
  if (this->resting) {
    this->contact_due_ms_ = NEVER;
    return;
  }
  // Whole intervals from when it was due, so that the loop's lateness does not add up.
  const uint64_t interval = now_ms < this->burst_ends_ms_ ? BURST_INTERVAL_MS : HEARTBEAT_MS;
  this->contact_due_ms_ = now_ms + interval - (now_ms - this->contact_due_ms_) % interval;
}

std::string Reporter::stamped_(bool on, uint64_t ms, const std::string &more_fields) const {
  return std::string("{\"on\":") + (on ? "true" : "false") + ",\"boot\":\"" + this->boot +
         "\",\"ms\":" + std::to_string(ms) + more_fields + "}";
}

}  // namespace esphome::operation_board
