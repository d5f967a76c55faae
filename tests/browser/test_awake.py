"""The screen stays awake while a game is on, and only then."""

import pytest

from tests.browser.tablet import ByHostName

# Headless Chromium grants no wake lock, and its pages are never hidden.
DEVICE = """
window.locks = new Set();
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
    if (document.hidden) throw new DOMException("hidden", "NotAllowedError");
    const lock = {release: async () => locks.delete(lock) && lock.onrelease?.()};
    locks.add(lock);
    return lock;
};
window.videos = () => [...document.querySelectorAll("video")];
window.hide = hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    if (hidden) locks.forEach(lock => lock.release()), videos().forEach(video => video.pause());
    document.dispatchEvent(new Event("visibilitychange"));
};
"""
HOLDS = "[locks.size, videos().filter(it => !it.paused && it.videoWidth).length].join()"


@pytest.mark.parametrize(("secure", "held"), [(True, "1,0"), (False, "0,1")], ids=["https", "http"])
def test_it_is_held_for_the_game_alone(stack, user, new_tablet, start, secure, held):
    tablet = new_tablet(user if secure else ByHostName(user))
    page = tablet.page
    page.add_init_script(DEVICE)
    page.clock.install()
    tablet.open()

    def wait_until(holds):
        page.wait_for_function(f"{HOLDS} === '{holds}'")

    assert page.evaluate("'wakeLock' in navigator") == secure
    assert page.evaluate(HOLDS) == "0,0"
    start()
    wait_until(held)

    page.evaluate("hide(true)")
    wait_until("0,0")
    page.evaluate("hide(false)")
    wait_until(held)

    page.clock.fast_forward("31:00")
    wait_until("0,0")
    stack.table.command("begin")
    wait_until(held)

    stack.table.command("abort")
    wait_until("0,0")
    assert page.evaluate("videos().length") == 0
