#pragma once

// The world around the board, on a scripted clock. Time passes only when the firmware sleeps, works
// or reads the clock, and interrupts preempt it at those points, so every run is the same.
//
// Standard input has one step a line, `<microseconds> <verb> <arguments>`:
//   pin N 0|1     drive a pin; 100 to 115 are the expander's
//   link up|down  connect or disconnect the broker
//   queue N       refuse messages after the next N; -1 accepts all
//   refuse 1      refuse just the next message
//   expander 0|1  whether the expander answers
//   brownout      the expander forgets its pull-ups
//   stall US      block the loop once
//   load US       block the loop on every pass
//   latency US    how long after an edge its interrupt is served
//   end           exit
// Steps at time 0 hold from power-up. With RIG_LIVE set, the clock keeps pace with the real one and
// times count from when their line is read. RIG_CLOCK_US is where the platform's clock starts.
//
// Standard output has the firmware's log, and observations as `@ <microseconds> <what>`.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace esphome::rig {

constexpr int FIRST_EXPANDER_PIN = 100;

struct Line {
  bool high{true};
  void (*handler)(void *){nullptr};
  void *handler_argument{nullptr};
  std::optional<uint64_t> interrupt_due_us;
};

class World {
 public:
  World();

  /// Lets time pass, or less of it if `wakeable` and the loop is woken.
  void pass(uint64_t duration_us, bool wakeable = false);
  uint64_t now_us() const { return this->now_us_; }

  const bool live;
  uint64_t clock_start_us{0};
  std::map<int, Line> lines;
  bool interrupts_locked{false};
  bool link_up{true};
  int64_t queue_room{-1};
  bool refuse_next{false};
  bool expander_answers{true};
  std::array<uint8_t, 2> expander_pullups{};
  uint64_t stall_us{0};
  uint64_t load_us{0};

 private:
  bool read_script_(int timeout_ms);
  void keep_pace_(uint64_t until_us);
  uint64_t next_event_us_(uint64_t until_us) const;
  void play_due_steps_();
  void play_(const std::string &step);
  void serve_interrupts_();

  uint64_t real_start_us_;
  uint64_t now_us_{0};
  uint64_t latency_us_{5};
  std::string unread_;
  std::multimap<uint64_t, std::string> steps_;
};

World &world();
void say(const std::string &what);

}  // namespace esphome::rig
