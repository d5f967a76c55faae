#include "world.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <sstream>

#include "esphome/core/wake.h"

namespace esphome::rig {

// The C++ library's clock is out of the linker's reach, so it stays real.
static uint64_t real_us() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

World &world() {
  static World instance;
  return instance;
}

void say(const std::string &what) {
  printf("@ %s %s\n", std::to_string(world().now_us()).c_str(), what.c_str());
  fflush(stdout);
}

World::World() : live(getenv("RIG_LIVE") != nullptr), real_start_us_(real_us()) {
  if (const char *start = getenv("RIG_CLOCK_US"))
    this->clock_start_us = std::stoull(start);
  // A live script's first lines say how things stand at power-up.
  while (this->read_script_(-1) && !this->live) {
  }
  this->play_due_steps_();
}

bool World::read_script_(int timeout_ms) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, timeout_ms) <= 0)
    return true;
  char buffer[4096];
  const ssize_t length = read(STDIN_FILENO, buffer, sizeof(buffer));
  if (length <= 0)
    return false;
  const bool at_power_up = this->now_us_ == 0;
  const uint64_t origin_us = this->live && !at_power_up ? std::max(this->now_us_, real_us() - this->real_start_us_) : 0;
  this->unread_.append(buffer, length);
  for (size_t end; (end = this->unread_.find('\n')) != std::string::npos; this->unread_.erase(0, end + 1)) {
    size_t verb;
    const uint64_t at_us = origin_us + std::stoull(this->unread_, &verb);
    this->steps_.emplace(at_us, this->unread_.substr(verb, end - verb));
  }
  return true;
}

void World::keep_pace_(uint64_t until_us) {
  while (true) {
    const int64_t ahead_us = this->next_event_us_(until_us) - (real_us() - this->real_start_us_);
    if (!this->read_script_(std::max<int64_t>(ahead_us / 1000, 0)))
      exit(0);
    if (ahead_us < 1000)
      return;
  }
}

uint64_t World::next_event_us_(uint64_t until_us) const {
  if (!this->steps_.empty())
    until_us = std::min(until_us, this->steps_.begin()->first);
  for (const auto &[number, line] : this->lines) {
    if (line.interrupt_due_us && !this->interrupts_locked)
      until_us = std::min(until_us, *line.interrupt_due_us);
  }
  return std::max(until_us, this->now_us_);
}

void World::pass(uint64_t duration_us, bool wakeable) {
  const uint64_t until_us = this->now_us_ + duration_us;
  while (!(wakeable && g_wake_requested)) {
    if (this->live && duration_us >= 1000)
      this->keep_pace_(until_us);
    this->now_us_ = this->next_event_us_(until_us);
    this->play_due_steps_();
    this->serve_interrupts_();
    if (this->now_us_ >= until_us)
      return;
  }
}

void World::play_due_steps_() {
  while (!this->steps_.empty() && this->steps_.begin()->first <= this->now_us_)
    this->play_(this->steps_.extract(this->steps_.begin()).mapped());
}

void World::play_(const std::string &step) {
  std::istringstream words(step);
  std::string verb, word;
  words >> verb;
  if (verb == "pin") {
    int number;
    bool high;
    words >> number >> high;
    Line &line = this->lines[number];
    // As in the chip, edges that come before their interrupt is served share that one interrupt.
    if (line.high != high && line.handler != nullptr && !line.interrupt_due_us)
      line.interrupt_due_us = this->now_us_ + this->latency_us_;
    line.high = high;
  } else if (verb == "link") {
    words >> word;
    this->link_up = word == "up";
  } else if (verb == "queue") {
    words >> this->queue_room;
  } else if (verb == "refuse") {
    words >> this->refuse_next;
  } else if (verb == "expander") {
    words >> this->expander_answers;
  } else if (verb == "brownout") {
    this->expander_pullups.fill(0);
  } else if (verb == "stall") {
    words >> this->stall_us;
  } else if (verb == "load") {
    words >> this->load_us;
  } else if (verb == "latency") {
    words >> this->latency_us_;
  } else if (verb == "end") {
    exit(0);
  } else {
    words.setstate(std::ios::failbit);
  }
  if (words.fail()) {
    fprintf(stderr, "Unreadable step:%s\n", step.c_str());
    exit(2);
  }
}

void World::serve_interrupts_() {
  if (this->interrupts_locked)
    return;
  for (auto &[number, line] : this->lines) {
    if (!line.interrupt_due_us || *line.interrupt_due_us > this->now_us_)
      continue;
    line.interrupt_due_us.reset();
    this->interrupts_locked = true;
    line.handler(line.handler_argument);
    this->interrupts_locked = false;
  }
}

}  // namespace esphome::rig
