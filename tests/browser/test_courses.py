"""The on-screen tweezers: a first practice, the buzz, twists, and screens that agree."""

import math

from playwright.sync_api import expect

from testbed.waiting import wait_for
from tests.browser.fingers import Finger, wavering
from tests.browser.hands import CATCH_UP, NETWORK
from tests.browser.tablet import PHONE

LINE = "trail => trail.getAttribute('points')"
BREATHING_SEED = 4


def test_a_clumsy_first_try_cannot_fail(stack, tablet, start):
    tablet.page.set_viewport_size(PHONE)
    start(players=["Newcomer"], played_on="screen", time_limit=0.5)
    expect(tablet(".facts")).to_contain_text("Practice try")
    tablet.tap("Go!")
    trail = tablet.trail()
    Finger(tablet).drag([*wavering(trail, sway=8), *trail[-8:]])

    expect(tablet(".calls .success")).to_have_count(1)
    assert [(call["type"], call["seconds"]) for call in stack.table.state["calls"]] == [
        ("success", None)
    ]
    expect(tablet(".facts")).not_to_contain_text("Practice try")


def test_a_practice_spark_goes_while_the_hand_is_still(tablet, start):
    start(players=["Beginner"], played_on="screen")
    tablet.tap("Go!")
    x, y = tablet.trail()[0]
    tablet.drag([(x, y), (x + 300, y + 30)], let_go=False)
    spark = tablet("operation-tweezers .spark")
    # It has a place once it has been shown.
    expect(spark).not_to_have_css("transform", "none")
    expect(spark).to_have_css("opacity", "0")
    tablet.page.mouse.up()


def test_screens_agree_and_the_buzz_comes_once_without_waiting(stack, tablet, new_tablet, start):
    phone = new_tablet(viewport=PHONE, has_touch=True)
    phone.page.add_init_script(NETWORK)
    phone.open()
    start(played_on="screen", seed=2)
    phone.tap("Go!")
    course = phone(".trail").evaluate(LINE)
    assert tablet(".trail").evaluate(LINE) == course

    phone.page.evaluate("network.lagging = true")
    buzz = Finger(phone).buzz()
    assert (buzz["seen"], buzz["heard"]) == (1, 1)
    phone.page.evaluate(CATCH_UP)
    expect(phone(".callout.bad")).to_be_visible()
    assert phone.page.evaluate("buzz.notes") == 1

    stack.table.command("abort")
    start(played_on="screen", seed=3)
    tablet.tap("Go!")
    assert tablet(".trail").evaluate(LINE) != course


def test_a_call_out_keeps_off_the_course_and_goes_in_mid_drag(stack, tablet, start):
    tablet.page.set_viewport_size(PHONE)
    start(players=[{"name": "Pip", "forgiven_touches": 1}], played_on="screen")
    tablet.tap("Go!")
    tablet.drag(tablet.trail()[:1], let_go=False)
    stack.table.command("touch")
    callout = tablet(".callout.mild")
    box = callout.bounding_box()
    assert box["y"] + box["height"] < tablet(".stage").bounding_box()["y"]

    # Hidden only: to take it away, the whole screen would be drawn again.
    expect(callout).to_have_css("opacity", "0")
    tablet.page.mouse.up()
    expect(callout).to_have_count(0)


def test_a_breath_touches_a_hand_that_waits_by_the_edge(stack, tablet, new_tablet, start):
    calm = tablet
    tablet = new_tablet(reduced_motion="no-preference", has_touch=True).open()
    start(
        players=["Ada"],
        played_on="screen",
        ailments=["adams_apple", "butterflies"],
        seed=BREATHING_SEED,
    )
    stack.table.command("begin")
    stack.table.command("succeed")
    tablet.tap("Go!")
    moving = "cushion => cushion.getAnimations().length"
    assert [each(".cushion").first.evaluate(moving) for each in (tablet, calm)] == [1, 0]
    trail = tablet.trail()
    box = tablet(".cushion").first.bounding_box()
    cushion = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    beside = min(range(len(trail)), key=lambda i: math.dist(trail[i], cushion))
    # Points are 8 units apart, and this course has 27 of room until it breathes in.
    part = 2.2 * math.dist(*trail[:2]) / math.dist(trail[beside], cushion)
    finger = Finger(tablet)
    finger.press(trail[0])
    finger.move(*trail[2 : beside + 1 : 2], trail[beside])
    assert len(stack.table.state["calls"]) == 1
    finger.move([at + (to - at) * part for at, to in zip(trail[beside], cushion, strict=True)])

    wait_for(lambda: stack.table.state["calls"][-1]["type"] == "buzz", "the cushion to touch")
