"""What no bridge of today does: the words of another version, or silence."""

import json
from itertools import count


class FakeBridge:
    """Speaks in the place of a real bridge, by changing what that one said last."""

    def __init__(self, bridge):
        self._bridge = bridge
        self._numbers = count(1)

    async def publish_info(self, **changes):
        await self._publish_changed("bridge/info", changes)

    async def publish_records(self, **changes):
        await self._publish_changed("records", changes)

    async def publish_state(self, **changes):
        await self._publish_changed("state", changes)

    async def publish_event(self, type_, **fields):
        stamp = {"epoch": "fake", "seq": next(self._numbers)}
        await self._bridge.publish("event", stamp | {"type": type_} | fields)

    def answer_with(self, **fields):
        """From now on, carry out no command, and give each this reply."""
        self._bridge.receive = lambda _, payload: self._bridge.deliver(
            "reply", {"id": json.loads(payload)["id"]} | fields
        )

    def refuse(self, code):
        self.answer_with(ok=False, error={"code": code, "message": "Because."})

    def fall_silent(self):
        self._bridge.receive = lambda *_: None

    async def _publish_changed(self, subtopic, changes):
        await self._bridge.publish(subtopic, self._bridge.latest(subtopic) | changes, keep=True)
