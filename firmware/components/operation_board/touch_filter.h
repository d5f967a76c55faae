#pragma once

// The part of the board that runs in the interrupt handler. It is all inlined into that handler,
// so that it lies in IRAM with it, and it never divides, since 64-bit division is a library call.

#include <stdint.h>

#define OPERATION_INLINE __attribute__((always_inline)) inline

namespace esphome::operation_board {

/// Widens a 32-bit microsecond counter, which wraps every 71 minutes, into time since `start`.
/// It must be read at least once in each of those periods.
class Uptime {
 public:
  void start(uint32_t counter) { this->counter_ = counter; }

  OPERATION_INLINE uint64_t read_us(uint32_t counter) {
    this->elapsed_us_ += static_cast<uint32_t>(counter - this->counter_);
    this->counter_ = counter;
    return this->elapsed_us_;
  }

 private:
  uint32_t counter_{0};
  uint64_t elapsed_us_{0};
};

/// What is known of the tweezers, or of the tray, at one moment.
struct Contact {
  bool on{false};  ///< A scrape is under way.
  uint32_t count{0};
  uint64_t touch_us{0};
};

/// Turns the level of the contact line into counted touches.
///
/// A touch counts once the line has been closed for `glitch_us`; very short breaks are bounce, and
/// the closed time adds up across them. The touch then lasts until the line has been quiet for
/// `scrape_gap_us`, so one scrape counts once.
class TouchFilter {
 public:
  uint32_t glitch_us{0};
  uint32_t scrape_gap_us{0};

  /// Tweezers that lie on the edge at power-up are contact, but not a touch.
  void start(bool closed) {
    this->closed_ = this->contact_.on = closed;
    this->held_us_ = closed ? this->glitch_us : 0;
  }

  /// Call on every edge, and now and then between edges.
  OPERATION_INLINE void update(bool closed, uint64_t now_us) {
    if (this->closed_) {
      this->was_closed_until_(now_us);
    } else {
      this->was_open_until_(now_us);
    }
    this->closed_ = closed;
    this->updated_us_ = now_us;
  }

  OPERATION_INLINE const Contact &contact() const { return this->contact_; }
  /// The line is closed, but not yet for long enough to tell a touch from a glitch.
  OPERATION_INLINE bool undecided() const { return this->closed_ && !this->contact_.on; }

 private:
  OPERATION_INLINE void was_closed_until_(uint64_t now_us) {
    this->held_us_ += now_us - this->updated_us_;
    this->opened_us_ = now_us;
    if (this->held_us_ < this->glitch_us)
      return;
    this->scraped_us_ = now_us;
    if (this->contact_.on)
      return;
    this->contact_.on = true;
    this->contact_.count++;
    // The moment it passed the filter: later than every report that did not yet count it.
    this->contact_.touch_us = now_us - (this->held_us_ - this->glitch_us);
  }

  OPERATION_INLINE void was_open_until_(uint64_t now_us) {
    // Any longer, and the pulses of a flickering lamp would add up to a lit nose.
    constexpr uint32_t LONGEST_BOUNCE_US = 250;
    const uint64_t open_us = now_us - this->opened_us_;
    if (open_us >= this->glitch_us || open_us >= LONGEST_BOUNCE_US)
      this->held_us_ = 0;
    if (now_us - this->scraped_us_ >= this->scrape_gap_us)
      this->contact_.on = false;
  }

  Contact contact_;
  bool closed_{false};
  uint64_t held_us_{0};
  uint64_t updated_us_{0};
  uint64_t opened_us_{0};
  uint64_t scraped_us_{0};
};

/// Whether buzzer and nose are on: for `length_us` after a touch, and on through a longer scrape.
OPERATION_INLINE bool buzzing(const Contact &contact, uint64_t now_us, uint32_t length_us) {
  // Tweezers left on the edge must not buzz all night.
  constexpr uint32_t LONGEST_BUZZ_US = 2000000;
  return contact.count > 0 && now_us - contact.touch_us < (contact.on ? LONGEST_BUZZ_US : length_us);
}

}  // namespace esphome::operation_board
