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
    """Call it from the event loop. The service is touched on the thread alone."""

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
        self._serving = False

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

    def receive(self, message: Message) -> asyncio.Future[None]:
        return self._queue(partial(self._service.receive, message, self._loop.time()))

    def tick(self) -> asyncio.Future[None]:
        return self._queue(partial(self._service.tick, self._loop.time()))

    async def close(self, last_job: Callable[[TableService], None]) -> None:
        """Finish what is queued, then `last_job`, and leave the thread."""
        self._serving = False
        self._set_timer(None)
        try:
            await asyncio.shield(self.run(last_job))
        finally:
            await self._thread.give_up_share()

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
