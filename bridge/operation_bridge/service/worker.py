"""A table on a thread of its own, so that its disk holds up nobody else.

The event loop stamps each message and tick as it happens, and the thread takes them in that
order. So however long they wait, no verdict changes, and no tick overtakes a reading.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Self, TypeVar

from ..protocol.topics import Message
from .table_service import TableService

Result = TypeVar("Result")


class TableWorker:
    """Call it from the event loop. The service is touched on the thread alone."""

    _service: TableService

    def __init__(self, name: str, on_alarm: Callable[[], object] = lambda: None) -> None:
        """`on_alarm` is called when a tick is due."""
        self.on_alarm = on_alarm
        self._loop = asyncio.get_running_loop()
        # An executor would do, but its second future and its locks would delay every touch.
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._submit: Callable[[Callable[[], None]], None] = self._jobs.put
        self._thread = threading.Thread(target=self._work, name=f"operation-{name}", daemon=True)
        self._timer: asyncio.TimerHandle | None = None
        self._serving = False

    @classmethod
    def on_the_loop(cls, service: TableService) -> Self:
        """For a service whose database the loop's own thread has opened."""
        worker = cls(service.topics.table)
        worker._service, worker._serving, worker._submit = service, True, lambda job: job()
        return worker

    async def open(self, make: Callable[[], TableService]) -> TableService:
        """Make the service on the thread, to which its SQLite connection then belongs."""
        self._thread.start()
        try:
            self._service = await self._queue(make)
        except BaseException:
            self._jobs.put(None)
            raise
        self._serving = True
        return self._service

    def run(self, job: Callable[[TableService], Result]) -> asyncio.Future[Result]:
        """Queue a job at once, whether or not its result is awaited. Cancelling withdraws it."""
        return self._queue(partial(job, self._service))

    def receive(self, message: Message) -> asyncio.Future[None]:
        return self._queue(partial(self._service.receive, message, self._loop.time()))

    def tick(self) -> asyncio.Future[None]:
        return self._queue(partial(self._service.tick, self._loop.time()))

    async def close(self, last_job: Callable[[TableService], None]) -> None:
        """Finish what is queued, then `last_job`, and end the thread."""
        self._serving = False
        self._set_timer(None)
        closed = self.run(last_job)
        self._jobs.put(None)
        try:
            await asyncio.shield(closed)
        finally:
            await asyncio.to_thread(self._thread.join)

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            job()

    def _queue(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = self._loop.create_future()

        def finish(settle: Callable[[], None], alarm: float | None) -> None:
            self._set_timer(alarm)
            if not future.cancelled():
                settle()

        def work() -> None:
            if future.cancelled():
                return
            try:
                settle = partial(future.set_result, job())
            except Exception as error:
                settle = partial(future.set_exception, error)
            alarm = self._service.next_alarm if self._serving else None
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(finish, settle, alarm)

        self._submit(work)
        return future

    def _set_timer(self, alarm: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        wanted = alarm is not None and self._serving
        self._timer = self._loop.call_at(alarm or 0, self.on_alarm) if wanted else None
