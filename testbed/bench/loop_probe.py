"""An integration for benchmarks, which notes the longest step of Home Assistant's event loop.

A step is counted in processor time of the loop's own thread, so other programs do not add to it.
"""

import asyncio
import time
from typing import Any


async def async_setup(hass: Any, _config: object) -> bool:
    """Offer `loop_probe.read`, which shows the milliseconds as a state and begins anew."""
    run, longest = asyncio.Handle._run, 0.0  # asyncio has no hook for this

    def timed(handle: asyncio.Handle) -> None:
        nonlocal longest
        began = time.thread_time()
        run(handle)
        longest = max(longest, time.thread_time() - began)

    async def read(_call: object) -> None:
        nonlocal longest
        hass.states.async_set("loop_probe.longest", longest * 1000)
        longest = 0.0

    asyncio.Handle._run = timed  # type: ignore[assignment,method-assign]
    hass.services.async_register("loop_probe", "read", read)
    return True
