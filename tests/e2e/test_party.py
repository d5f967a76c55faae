"""A party on a separate bridge, run with Home Assistant's actions."""


def test_a_party_outlives_a_killed_bridge_and_is_erased_from_the_broker(stack):
    admin, ids, table = stack.ha.admin, stack.entry.entities(), stack.table
    admin.call("operation.party_start", name="Fair")
    for name in ("Zelda", "Yuri"):
        admin.call("operation.party_add", name=name)
    admin.call("button.press", entity_id=ids["button.party_next"])
    admin.call("operation.begin")
    admin.call("operation.succeed", ailment="wish_bone")

    stack.bridge.kill()
    admin.wait_for_state(ids["sensor.party"], "unavailable")
    stack.bridge.start()
    admin.wait_for_state(ids["sensor.party_next"], "Yuri")
    admin.call("operation.finish")
    admin.wait_for_state(ids["sensor.party_leader"], "Zelda")
    sheet = admin.ws("operation/party/export", device_id=stack.entry.device_id)
    assert sheet["content"].splitlines()[1].startswith('1,"Zelda","no",1,300,')

    admin.call("operation.party_erase")
    assert admin.state(ids["sensor.party"])["state"] == "none"
    stack.ha.wait_for(lambda: table.spy.latest(table.topic("party")).json["party"] is None, "none")
    assert "Zelda" not in str(admin.states())
    assert stack.ha.complaints() == []
