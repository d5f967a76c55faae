"""A finger on the on-screen tweezers, and what the page does about it."""

import json
import math
import time
from itertools import pairwise

# Notes the frame in which the next move arrives, and the first in which a buzz is heard and seen.
WATCH_BUZZ = """tweezers => {
    const spark = tweezers.shadowRoot.querySelector(".spark");
    const buzz = window.buzz = {frames: 0, notes: 0};
    OscillatorNode.prototype.start = function (at) {
        // The buzzer's lowest note. The patient's cry follows the verdict.
        if (this.frequency.value === 104 && buzz.since) {
            buzz.heard ??= buzz.frames + 1;
            buzz.notes++;
        }
        AudioScheduledSourceNode.prototype.start.call(this, at);
    };
    const look = () => {
        buzz.frames++;
        if (spark.style.opacity !== "1") return requestAnimationFrame(look);
        // A task queued in a frame runs once that frame has been drawn.
        setTimeout(() => {
            buzz.ms = performance.now() - buzz.since;
            buzz.seen = buzz.frames;
        });
    };
    addEventListener("pointermove", () => {
        buzz.since = performance.now();
        requestAnimationFrame(look);
    }, {capture: true, once: true});
}"""


class Finger:
    def __init__(self, tablet):
        self.tablet = tablet
        self.devtools = tablet.context.new_cdp_session(tablet.page)

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, point):
        self._send("touchStart", point)

    def move(self, *points):
        for point in points:
            self._send("touchMove", point)

    def glide(self, points, hertz=60):
        """Drag as a real finger does: on time, whether or not the page keeps up."""
        target = self.devtools.send("Target.getTargetInfo")["targetInfo"]["targetId"]
        # `send` waits for the page to take the move, but not through a session within a session.
        inner = self.devtools.send("Target.attachToTarget", {"targetId": target})
        began = time.monotonic()
        kinds = ["touchStart", *["touchMove"] * (len(points) - 2), "touchEnd"]
        for number, (kind, (x, y)) in enumerate(zip(kinds, points, strict=True)):
            time.sleep(max(0, began + number / hertz - time.monotonic()))
            move = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            message = {"id": number, "method": "Input.dispatchTouchEvent", "params": move}
            self.devtools.send(
                "Target.sendMessageToTarget", inner | {"message": json.dumps(message)}
            )

    def lift(self):
        self._send("touchEnd")

    def drag(self, points):
        self.press(points[0])
        self.move(*points[1:])
        self.lift()

    def buzz(self):
        """Jerk the piece into the edge. Returns what `WATCH_BUZZ` noted."""
        start = self.tablet.trail()[0]
        self.press(start)
        self.tablet("operation-tweezers").evaluate(WATCH_BUZZ)
        self.move((start[0] + 300, start[1] + 30))
        self.lift()
        return self.tablet.page.wait_for_function("buzz.seen && buzz").json_value()


def wavering(trail, sway):
    """The trail in half steps, swaying to each side by `sway` times the distance of its points."""
    points = []
    for (x, y), (next_x, next_y) in pairwise(trail):
        along, across = next_x - x, next_y - y
        for part in (0, 0.5):
            aside = sway * math.sin(len(points) / 5)
            points.append((x + along * part - across * aside, y + across * part + along * aside))
    return points
