"""The event loop's part of a table."""

import asyncio

from operation_bridge.protocol.topics import Message, Topics
from operation_bridge.service.worker import TableWorker


class AlarmedService:
    """Has an alarm that is due, and finds nothing in any message."""

    topics = Topics("den")
    next_alarm = 0.0

    def receive_without_disk(self, message, at):
        return None


def test_a_message_in_every_round_of_the_loop_does_not_put_an_alarm_off():
    async def flood():
        worker, alarmed = TableWorker.on_the_loop(AlarmedService()), asyncio.Event()
        worker.on_alarm = alarmed.set
        for _ in range(10):
            worker.receive(Message("operation/den/board/contact", b"", retained=False))
            await asyncio.sleep(0)
        return alarmed.is_set()

    assert asyncio.run(flood())
