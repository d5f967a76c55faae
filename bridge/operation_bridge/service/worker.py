"""A table on a thread of its own, so that its disk holds up nobody else.

The event loop stamps each message and tick as it happens, and the thread takes them in that
order. So however long they wait, no verdict changes, and no tick overtakes a reading.

While the thread has nothing to do, the loop judges a board's reading itself. Most change no
game, and never reach the thread.
"""

import asyncio
import math
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from ..protocol.topics import Message
from .table_service import TableService

Result = TypeVar("Result")


class JobThread:
    """Does jobs in order, for as long as somebody has a share in it.

    An executor would do, but its second future and its locks would delay every touch.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._shares = 0

    def take_share(self) -> Callable[[Callable[[], None]], None]:
        """Returns what queues a job."""
        if not self._shares:
            self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
            self._thread = threading.Thread(
                None, self._work, self._name, (self._jobs,), daemon=True
            )
            self._thread.start()
        self._shares += 1
        return self._jobs.put

    async def give_up_share(self) -> None:
        self._shares -= 1
        if not self._shares:
            self._jobs.put(None)
            await asyncio.to_thread(self._thread.join)

    @staticmethod
    def _work(jobs: SimpleQueue[Callable[[], None] | None]) -> None:
        for job in iter(jobs.get, None):
            job()


class TableWorker:
    """Call it from the event loop. The loop and the thread never use the service at once."""

    _service: TableService
    _submit: Callable[[Callable[[], None]], None]

    def __init__(
        self,
        name: str,
        on_alarm: Callable[[], object] = lambda: None,
        thread: JobThread | None = None,
    ) -> None:
        """`on_alarm` is called when a tick is due. `thread` is one to share with other tables."""
        self.on_alarm = on_alarm
        self._loop = asyncio.get_running_loop()
        self._thread = thread or JobThread(f"operation-{name}")
        self._timer: asyncio.TimerHandle | None = None
        self._rung_for = -math.inf
        self._serving = False
        self._jobs_unfinished = 0
        self._held: deque[Callable[[], None]] = deque()

    @classmethod
    def on_the_loop(cls, service: TableService) -> Self:
        """For a service whose database the loop's own thread has opened."""
        worker = cls(service.topics.table)
        worker._service, worker._serving, worker._submit = service, True, lambda job: job()
        return worker

    async def open(self, make: Callable[[], TableService]) -> TableService:
        """Make the service on the thread, to which its SQLite connection then belongs."""
        self._submit = self._thread.take_share()
        try:
            self._service = await self._queue(make)
        except BaseException:
            await self._thread.give_up_share()
            raise
        self._serving = True
        return self._service

    def run(self, job: Callable[[TableService], Result]) -> asyncio.Future[Result]:
        """Queue a job at once, whether or not its result is awaited. Cancelling withdraws it."""
        return self._queue(partial(job, self._service))

    def receive(self, message: Message, *, hold: bool = False) -> asyncio.Future[None] | None:
        """Returns None if the message has been dealt with already.

        Python runs one thread at a time. With `hold`, the table's thread leaves this round of
        the loop undisturbed, for acting on a cue.
        """
        at = self._loop.time()
        if self._jobs_unfinished:
            return self._queue(partial(self._receive_in_turn, message, at))
        if rest := self._service.receive_without_disk(message, at):
            return self._queue(rest, hold=hold)
        # A timer that is set anew waits for the loop's next round, and so for the next message.
        if (alarm := self._service.next_alarm) != (self._timer and self._timer.when()):
            self._set_timer(alarm)
        return None

    def tick(self) -> asyncio.Future[None]:
        # A timer may ring early, by up to the clock's resolution. It would then ring again.
        return self._queue(partial(self._service.tick, max(self._loop.time(), self._rung_for)))

    async def close(self, last_job: Callable[[TableService], None]) -> None:
        """Finish what is queued, then `last_job`, and leave the thread."""
        self._serving = False
        self._set_timer(None)
        try:
            await asyncio.shield(self.run(last_job))
        finally:
            await self._thread.give_up_share()

    def _receive_in_turn(self, message: Message, at: float) -> None:
        if rest := self._service.receive_without_disk(message, at):
            rest()

    def _queue(self, job: Callable[[], Result], *, hold: bool = False) -> asyncio.Future[Result]:
        future: asyncio.Future[Any] = self._loop.create_future()

        def finish(settle: Callable[[], None], alarm: float | None) -> None:
            self._jobs_unfinished -= 1
            self._set_timer(alarm)
            if not future.cancelled():
                settle()

        def work() -> None:
            try:
                settle = partial(future.set_result, None if future.cancelled() else job())
            except Exception as error:
                settle = partial(future.set_exception, error)
            alarm = self._service.next_alarm if self._serving else None
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(finish, settle, alarm)

        self._jobs_unfinished += 1
        self._held.append(work)
        if hold:
            self._loop.call_soon(self._release)
        else:
            self._release()
        return future

    def _release(self) -> None:
        while self._held:
            self._submit(self._held.popleft())

    def _set_timer(self, alarm: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = None
        if alarm is not None and self._serving:
            self._timer = self._loop.call_at(alarm, self._ring, alarm)

    def _ring(self, alarm: float) -> None:
        self._timer, self._rung_for = None, alarm
        self.on_alarm()
