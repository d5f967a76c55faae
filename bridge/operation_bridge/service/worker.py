"""A table on a thread of its own, so that its disk holds up nobody else.

The event loop stamps each message and tick as it happens, and the thread takes them in that
order. So however long they wait, no verdict changes, and no tick overtakes a reading.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, Self, TypeVar

from ..protocol.topics import Message
from .table_service import TableService

Result = TypeVar("Result")


class _NoThread(Executor):
    def submit(self, job: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        done: Future[Result] = Future()
        done.set_result(job(*args, **kwargs))
        return done


class TableWorker:
    """Call it from the event loop. The service is touched on the thread alone."""

    _service: TableService

    def __init__(self, name: str, on_alarm: Callable[[], object] = lambda: None) -> None:
        """`on_alarm` is called when a tick is due."""
        self._loop = asyncio.get_running_loop()
        self._thread: Executor = ThreadPoolExecutor(1, f"operation-{name}")
        self.on_alarm = on_alarm
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    @classmethod
    def on_the_loop(cls, service: TableService) -> Self:
        """For a service whose database the loop's own thread has opened."""
        worker = cls(service.topics.table)
        worker._thread, worker._service = _NoThread(), service
        return worker

    async def open(self, make: Callable[[], TableService]) -> TableService:
        """Make the service on the thread, to which its SQLite connection then belongs."""
        try:
            self._service = await self._loop.run_in_executor(self._thread, make)
        except BaseException:
            self._thread.shutdown(wait=False)
            raise
        return self._service

    def run(self, job: Callable[[TableService], Result]) -> asyncio.Future[Result]:
        """Queue a job at once, whether or not its result is awaited."""

        def work() -> Result:
            try:
                return job(self._service)
            finally:
                self._loop.call_soon_threadsafe(self._set_timer, self._service.next_alarm)

        return self._loop.run_in_executor(self._thread, work)

    def receive(self, message: Message) -> asyncio.Future[None]:
        arrived = self._loop.time()
        return self.run(lambda service: service.receive(message, arrived))

    def tick(self) -> asyncio.Future[None]:
        now = self._loop.time()
        return self.run(lambda service: service.tick(now))

    async def close(self, last_job: Callable[[TableService], None]) -> None:
        """Finish what is queued, then `last_job`, and end the thread."""
        self._closed = True
        self._set_timer(None)
        try:
            await self.run(last_job)
        finally:
            await asyncio.to_thread(self._thread.shutdown)

    def _set_timer(self, alarm: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        wanted = alarm is not None and not self._closed
        self._timer = self._loop.call_at(alarm or 0, self.on_alarm) if wanted else None
