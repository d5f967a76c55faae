"""The way into the rules.

Each function takes a table and gives a new one with the events that led to it; the old table
is untouched. Time comes in as `now`, chance as a seed. Before and after every input,
`clock.advance` makes the moves that have fallen due, so the result does not depend on how
promptly the caller's timer fired. `clock.next_alarm` says when to call again.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from . import clock, guards, inputs, outages, referee, screens, seating, sensing
from .events import Event
from .step import Step
from .table import Table


class Outcome(NamedTuple):
    table: Table
    events: list[Event]


def observe(table: Table, facts: Sequence[inputs.Fact], now: float) -> Outcome:
    """Take in facts that arrived together. With none, only time passes."""
    step = Step(table, now)
    # After an outage, stop the clock first, or the gap would run the attempt out of time.
    if not any(isinstance(fact, inputs.Interruption) for fact in facts):
        clock.advance(step)
    for fact in facts:
        _take_in(step, fact)
    if facts:
        clock.advance(step)
    return Outcome(step.table, step.events)


def obey(
    table: Table,
    command: inputs.Instruction,
    now: float,
    attempt: int | None = None,
    seen: inputs.Seen | None = None,
) -> Outcome:
    """Carry out an instruction, or raise `RefusedError`. `attempt` is short for `seen.attempt`."""
    step = Step(table, now)
    # A command shows that a screen is alive, so a success after the deadline is too late.
    step.table.screens.heard_at = now
    clock.advance(step)
    seen = seen or inputs.Seen()
    guards.check(step.table.game, seen if attempt is None else replace(seen, attempt=attempt))
    _carry_out(step, command)
    clock.advance(step)
    return Outcome(step.table, step.events)


def _take_in(step: Step, fact: inputs.Fact) -> None:  # noqa: C901 - one flat table
    match fact:
        case inputs.Touched():
            sensing.feel_touch(step, fact)
        case inputs.ContactRead():
            sensing.read_contact(step, fact)
        case inputs.TrayRead(on):
            step.table.sensors.tray = on
        case inputs.TraySignalled(when):
            sensing.signal_tray(step, when)
        case inputs.ScreenPresent(seconds):
            screens.present(step, seconds)
        case inputs.Conferring(seconds):
            screens.confer(step, seconds)
        case inputs.CavityRead():
            sensing.read_cavity(step, fact)
        case inputs.Watched(until):
            sensing.watch(step, until)
        case inputs.BoardOnline(live):
            outages.board_online(step, live)
        case inputs.BoardOffline(blind_since):
            outages.board_offline(step, blind_since)
        case inputs.BridgeBack(blind_since):
            outages.bridge_back(step, blind_since)
        case inputs.Stalled(since):
            outages.stalled(step, since)
        case inputs.StorageFailed():
            outages.storage_failed(step)
        case _:
            assert_never(fact)


def _carry_out(step: Step, command: inputs.Instruction) -> None:  # noqa: C901 - one flat table
    match command:
        case inputs.Start():
            seating.start(step, command)
        case inputs.Rematch():
            seating.rematch(step, command)
        case inputs.Join():
            seating.join(step, command)
        case inputs.Leave(who):
            seating.leave(step, who)
        case inputs.ChangeProfile(name, profile):
            seating.change_profile(step, name, profile)
        case inputs.Forget(name):
            seating.forget(step, name)
        case inputs.Begin():
            referee.begin(step)
        case inputs.Hold():
            referee.hold(step, command)
        case inputs.Touch():
            referee.touch(step)
        case inputs.Buzz():
            referee.buzz(step, command)
        case inputs.Choose(ailment):
            referee.choose(step, ailment)
        case inputs.Verdict():
            referee.give_verdict(step, command)
        case inputs.PiecesIn():
            referee.pieces_in(step)
        case inputs.Skip():
            referee.skip(step)
        case inputs.Retire(ailment):
            referee.retire(step, ailment)
        case inputs.Undo():
            referee.undo(step)
        case inputs.Pause():
            referee.pause(step)
        case inputs.Resume():
            referee.resume(step)
        case inputs.Finish():
            referee.finish(step)
        case inputs.Abort():
            referee.abort(step)
        case _:
            assert_never(command)
