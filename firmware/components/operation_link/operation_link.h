#pragma once

#include <string>

#include "esphome/components/operation_board/operation_board.h"
#include "esphome/components/switch/switch.h"
#include "esphome/core/component.h"

namespace esphome::operation_link {

/// Sends the board's messages to Home Assistant as events, and is the switch that asks for them.
///
/// Home Assistant records every event. So the board is silent until a table sets this switch, and
/// has a heartbeat only while it is on. Each setting, on or off, makes the board restate everything.
class OperationLink : public switch_::Switch, public Component {
 public:
  explicit OperationLink(operation_board::OperationBoard *board);
  void setup() override { this->publish_state(false); }
  void loop() override;

 protected:
  void write_state(bool heartbeat) override;
  static bool send(const std::string &topic, const std::string &payload);

  operation_board::OperationBoard *board_;
  bool asked_{false};
};

}  // namespace esphome::operation_link
