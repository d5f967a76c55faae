"""The bracket. It is never stored, but worked out from the seeds and the runs."""

from dataclasses import dataclass

from .model import Knockout, Run


@dataclass(frozen=True, slots=True)
class Match:
    guests: tuple[str | None, str | None]
    runs: tuple[Run | None, Run | None]
    winner: str | None


Bracket = list[list[Match]]


def bracket(knockout: Knockout) -> Bracket:
    """The top seeds get the byes, and the best two can meet only in the final."""
    seeds = knockout.seeds
    places = [0]
    while len(places) < len(seeds):
        places = [each for place in places for each in (place, 2 * len(places) - 1 - place)]
    line_up = [seeds[place] if place < len(seeds) else None for place in places]
    rounds: Bracket = []
    while len(line_up) > 1:
        pairs = zip(line_up[::2], line_up[1::2], strict=True)
        rounds.append([_match(knockout, len(rounds), *pair) for pair in pairs])
        line_up = [match.winner for match in rounds[-1]]
    return rounds


def _match(knockout: Knockout, number: int, one: str | None, other: str | None) -> Match:
    runs = {heat.guest: heat.run for heat in knockout.heats if heat.round == number and heat.run}
    out = {heat.guest for heat in knockout.heats if heat.round <= number and heat.run is None}
    if one is None or other is None:
        winner = one if number == 0 else None
    elif one in runs and other in runs:
        winner = min(one, other, key=lambda guest: runs[guest].order)
    elif other in out:
        winner = one
    else:
        winner = other if one in out else None
    return Match((one, other), (runs.get(one or ""), runs.get(other or "")), winner)


def current_round(rounds: Bracket) -> int | None:
    """None once the final is decided."""
    undecided = (at for at, each in enumerate(rounds) if any(not match.winner for match in each))
    return next(undecided, None)


def due(rounds: Bracket) -> list[str]:
    """Who has yet to run in the current round."""
    number = current_round(rounds)
    return [
        guest
        for match in ([] if number is None else rounds[number])
        for guest, run in zip(match.guests, match.runs, strict=True)
        if guest and not run and not match.winner
    ]


def medallists(rounds: Bracket) -> list[str]:
    """The final's winner and loser, then the semi-finals' losers by their runs there."""
    (final,) = rounds[-1]
    if final.winner is None:
        return []
    beaten = sorted(
        (run.order, guest)
        for match in (rounds[-2] if len(rounds) > 1 else [])
        for guest, run in zip(match.guests, match.runs, strict=True)
        if guest and run and guest != match.winner
    )
    runner_up = [guest for guest in final.guests if guest and guest != final.winner]
    return [final.winner, *runner_up, *(guest for _, guest in beaten)]
