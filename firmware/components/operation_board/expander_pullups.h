#pragma once

#include "esphome/core/defines.h"
#ifdef USE_OPERATION_MCP23017

#include <cstdint>

#include "esphome/components/i2c/i2c.h"
#include "esphome/core/component.h"

namespace esphome::operation_board {

/// An MCP23017 forgets its pull-ups when its power dips, and ESPHome sets them only at start-up.
/// A dip may be too short to fail a transfer, so the only way to know is to read them back.
struct ExpanderPullups {
  Component *driver;
  i2c::I2CDevice *chip;
  uint16_t pins;

  /// Raises the driver's warning if it cannot.
  void restore() const {
    if (this->driver->is_failed() || this->driver->status_has_warning())
      return;
    constexpr uint8_t GPPUA = 0x0C, GPPUB = 0x0D;
    if (!this->restore_bank(GPPUA, this->pins & 0xFF) || !this->restore_bank(GPPUB, this->pins >> 8))
      this->driver->status_set_warning();
  }

  bool restore_bank(uint8_t address, uint8_t wanted) const {
    uint8_t found;
    return this->chip->read_byte(address, &found) &&
           ((found & wanted) == wanted || this->chip->write_byte(address, found | wanted));
  }
};

}  // namespace esphome::operation_board

#endif
