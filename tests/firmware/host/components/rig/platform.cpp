// Puts the world of world.h under ESPHome's host platform. __init__.py lists the replaced functions.

#include <netinet/in.h>

#include <cstdlib>
#include <ctime>

#include "esphome/core/helpers.h"
#include "rig.h"

using esphome::rig::ScriptedPin;
using esphome::rig::world;

namespace {
struct IsrPin {
  ScriptedPin *pin;
};
static_assert(sizeof(IsrPin) == sizeof(esphome::ISRInternalGPIOPin));
}  // namespace

extern "C" {

int __real_bind(int, const sockaddr *, socklen_t);
void __real__ZN7esphome8internal14wakeable_delayEj(uint32_t ms);

// The API listens on loopback only, at the port in RIG_PORT or else at any free one.
int __wrap_bind(int socket, const sockaddr *, socklen_t) {
  const char *port = getenv("RIG_PORT");
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  address.sin_port = htons(port == nullptr ? 0 : atoi(port));
  return __real_bind(socket, reinterpret_cast<sockaddr *>(&address), sizeof(address));
}

int __wrap_clock_gettime(clockid_t, timespec *time) {
  const uint64_t now_us = world().clock_start_us + world().now_us();
  time->tv_sec = now_us / 1000000;
  time->tv_nsec = now_us % 1000000 * 1000;
  // After the reading, so that an interrupt can come between it and its use.
  world().pass(1);
  return 0;
}

int __wrap_nanosleep(const timespec *duration, timespec *) {
  world().pass(duration->tv_sec * 1000000ULL + duration->tv_nsec / 1000);
  return 0;
}

// The scheduler starts each interval at a random offset, which would make two runs differ.
uint32_t __wrap__ZN7esphome13random_uint32Ev() { return 0; }

void __wrap__ZN7esphome8internal14wakeable_delayEj(uint32_t ms) {
  world().pass(ms * 1000ULL, true);
  // This is where ESPHome learns which sockets have something to read.
  if (world().live)
    __real__ZN7esphome8internal14wakeable_delayEj(0);
}

bool __wrap__ZN7esphome18ISRInternalGPIOPin12digital_readEv(IsrPin *self) { return self->pin->digital_read(); }

void __wrap__ZN7esphome18ISRInternalGPIOPin13digital_writeEb(IsrPin *self, bool value) {
  self->pin->digital_write(value);
}
}

// The host platform declares this lock but does not define it.
esphome::InterruptLock::InterruptLock() { world().interrupts_locked = true; }
esphome::InterruptLock::~InterruptLock() { world().interrupts_locked = false; }
