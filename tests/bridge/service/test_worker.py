"""The event loop's part of a table."""

import asyncio
import math

from operation_bridge.protocol.topics import Message, Topics
from operation_bridge.service.worker import TableWorker


class AlarmedService:
    """Has an alarm that is due, and finds nothing in any message."""

    topics = Topics("den")
    next_alarm = 0.0

    def receive_without_disk(self, message, at):
        return None

    def tick(self, at):
        if at >= self.next_alarm:
            self.next_alarm = None


def test_a_message_in_every_round_of_the_loop_does_not_put_an_alarm_off():
    async def flood():
        worker, alarmed = TableWorker.on_the_loop(AlarmedService()), asyncio.Event()
        worker.on_alarm = alarmed.set
        for _ in range(10):
            worker.receive(Message("operation/den/board/contact", b"", retained=False))
            await asyncio.sleep(0)
        return alarmed.is_set()

    assert asyncio.run(flood())


def test_a_timer_that_rings_early_need_not_ring_again(monkeypatch):
    async def ring():
        monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: 100)
        service, alarmed = AlarmedService(), asyncio.Event()
        service.next_alarm = math.nextafter(100, math.inf)
        worker = TableWorker.on_the_loop(service)
        worker.on_alarm = alarmed.set
        worker.receive(Message("operation/den/board/contact", b"", retained=False))
        await alarmed.wait()
        await worker.tick()
        return service.next_alarm

    assert asyncio.run(ring()) is None
