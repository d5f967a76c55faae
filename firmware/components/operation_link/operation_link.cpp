#include "operation_link.h"

#include "esphome/components/api/api_connection.h"
#include "esphome/components/api/api_server.h"

namespace esphome::operation_link {

OperationLink::OperationLink(operation_board::OperationBoard *board) : board_(board) {
  board->set_topic("board");
  board->set_connected([this] { return this->asked_; });
  board->set_publish([](const std::string &topic, const std::string &payload, bool) { return send(topic, payload); });
}

void OperationLink::loop() {
  if (this->asked_ && !api::global_api_server->is_connected()) {
    this->asked_ = false;
    this->publish_state(false);
  }
}

void OperationLink::write_state(bool heartbeat) {
  this->asked_ = true;
  this->board_->restate(!heartbeat);
  this->publish_state(heartbeat);
}

// The server's own send drops a message that does not fit, and says nothing. A contact report could
// then overtake a cavity's change, so ask each client for room first.
bool OperationLink::send(const std::string &topic, const std::string &payload) {
  api::HomeassistantActionRequest event;
  event.service = StringRef("esphome.operation_board");
  event.is_event = true;
  event.data.init(2);
  const auto add = [&event](const char *key, const std::string &value) {
    auto &field = event.data.emplace_back();
    field.key = StringRef(key);
    field.value = StringRef(value);
  };
  add("topic", topic);
  add("payload", payload);

  bool sent = false;
  for (const auto &client : api::global_api_server->active_clients())
    sent |= client->try_to_clear_buffer(false) && client->send_homeassistant_action(event);
  return sent;
}

}  // namespace esphome::operation_link
