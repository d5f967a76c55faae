"""Who plays: dealing a new game, and players who come, go or change."""

import math
from dataclasses import replace
from random import Random

from . import phases, turns
from .courses import course_seed
from .events import Event, RefusedError
from .game import IN_ATTEMPT, SEATS, Attempt, Game, Phase, Player, Position, Profile
from .inputs import Rematch, Start
from .modes import MODES
from .names import name_key, same_name
from .step import Step


def start(step: Step, order: Start) -> None:
    _check_start(step, order)
    options, players = order.options, order.players
    mode, chance = MODES[options.mode], Random(order.seed)
    cards = [ailment.id for ailment in options.ailments]
    deck = chance.sample(cards, len(cards))
    specialists = mode.deal(chance.sample(cards, len(cards)), len(players))
    seats = [player.seat for player in players]
    first_seat = order.first_seat or chance.choice(seats)
    vitals = mode.vitals(options)
    if order.guest and step.table.game:
        phases.clear(step)
        step.table.set_aside = step.table.game
    step.table.game = Game(
        id=order.game_id,
        options=options,
        players=players,
        first_seat=first_seat,
        specialists=specialists,
        full_vitals=vitals,
        position=Position(tuple(deck), (0,) * len(players), seats.index(first_seat), vitals=vitals),
        attempt=Attempt(0, None, None),
        first_asked=order.first_seat,
        guest=order.guest,
        course_seed=course_seed(order.seed),
    )
    step.table.sensors.handovers_broken = {}
    step.emit(Event("game_started"))
    # A guest has yet to cross the room.
    phases.issue_attempt(step, "manual" if order.guest else None)
    phases.prepare(step, Phase.SETUP)


def _check_start(step: Step, order: Start) -> None:
    if step.table.game_under_way:
        raise RefusedError("game_under_way", "A game is under way. Finish or abort it first.")
    players = order.players
    if len({name_key(player.profile.name) for player in players}) < len(players):
        raise RefusedError("name_taken", "Two players have the same name.", "same_name_twice")
    if order.options.solo and len(players) > 1:
        message = f"players: {order.options.mode} is for one player."
        raise RefusedError("invalid_argument", message, "one_player_only", field="players", limit=1)
    if order.first_seat and all(player.seat != order.first_seat for player in players):
        message = f"first: nobody sits in seat {order.first_seat}."
        raise RefusedError("invalid_argument", message, "empty_seat", field="first")


def rematch(step: Step, order: Rematch) -> None:
    last = step.game
    players = _carried_over(last)
    if not players:
        raise RefusedError("no_game", "The last game's players have been forgotten.")
    options = last.options
    if not options.own_settle and order.settle is not None:
        options = replace(options, settle=order.settle)
    first_seat = last.players[last.player_after(last.first_seat)].seat
    start(step, Start(order.game_id, order.seed, options, players, first_seat))
    step.game.first_asked = last.first_asked


def _carried_over(game: Game) -> tuple[Player, ...]:
    """Those at the table, as they go into their next game."""
    return tuple(
        replace(game.players[player], new_to_screen=game.is_first_timer(player))
        for player in game.seated
    )


def join(step: Step, profile: Profile, *, new_to_screen: bool = False) -> None:
    game = _require_between_turns(step)
    index = game.player_named(profile.name)
    if index in game.seated:
        raise RefusedError(
            "name_taken", "Somebody of that name is playing already.", "already_playing"
        )
    taken = {game.players[player].seat for player in game.seated}
    free = [seat for seat in SEATS if seat not in taken]
    if not free:
        raise RefusedError("table_full", f"All {len(SEATS)} seats are taken.", limit=len(SEATS))
    if index is None:
        # Keep the seats of those who left for their return, as long as there are others.
        vacated = {player.seat for player in game.players}
        index = len(game.players)
        seat = min(free, key=lambda seat: seat in vacated)
        game.players += (Player(profile, seat, new_to_screen=new_to_screen),)
        game.position = replace(game.position, scores=(*game.position.scores, 0))
        game.specialists = game.specialists | game.mode.deal_to_latecomer(game, index)
    else:
        seat = game.players[index].seat
        seat = seat if seat in free else free[0]
        game.change_player(index, Player(profile, seat, new_to_screen=new_to_screen))
    # A departure can no longer be undone once its seat is taken.
    taken.add(game.players[index].seat)
    game.calls = tuple(
        call
        for call in game.calls
        if call.type != "left" or game.players[call.player].seat not in taken
    )
    step.emit(Event("player_joined", index))


def leave(step: Step, who: int | str) -> None:
    game = _require_between_turns(step)
    by_seat = {game.players[player].seat: player for player in game.seated}
    index = by_seat.get(who) if isinstance(who, int) else game.player_named(who)
    if index is None or game.players[index].left:
        raise RefusedError("unknown_player", "No such player is at the table.")
    if len(by_seat) == 1:
        message = "The last player cannot leave. End the game."
        raise RefusedError("invalid_argument", message, "last_player")
    turns.depart(step, index)


def change_profile(step: Step, name: str, profile: Profile) -> None:
    game = step.table.game
    if game is None:
        return
    # After a merge, one person may have had two seats.
    seats = [at for at, player in enumerate(game.players) if same_name(player.profile.name, name)]
    course = game.course if game.phase in IN_ATTEMPT else None
    for each in seats:
        game.change_player(each, replace(game.players[each], profile=profile))
    if game.active not in seats:
        return
    attempt, limit = game.attempt, game.time_limit_of(game.active)
    # Screens start a changed course afresh, so its time would mean nothing.
    attempt.interrupted |= course is not None and course != game.course
    # More time helps at once. Less waits for the next attempt, if this one has begun.
    longer = (limit or math.inf) > (attempt.limit or math.inf)
    if longer or (game.phase not in IN_ATTEMPT and not attempt.used):
        attempt.limit, attempt.warned = limit, False


def forget(step: Step, name: str) -> None:
    game = step.table.game
    if game is None or game.player_named(name) is None:
        return
    if game.under_way:
        message = "That player is in this game. End it first."
        raise RefusedError("game_under_way", message, "player_in_game")
    # The game goes into the history, and the others keep its set-up for their next one.
    seated = _carried_over(game)
    others = tuple(player for player in seated if not same_name(player.profile.name, name))
    step.table.game = Game(
        id=f"{game.id}-",
        options=game.options,
        players=others,
        first_seat=game.first_seat,
        specialists={},
        full_vitals=None,
        position=Position((), (0,) * len(others), 0),
        attempt=Attempt(0, None, None),
        phase=Phase.IDLE,
        first_asked=game.first_asked,
        setup_only=True,
    )


def _require_between_turns(step: Step) -> Game:
    game = step.require_game()
    if game.traits.solo:
        raise RefusedError("wrong_phase", "Nobody can join or leave a solo game.", "solo_game")
    if game.phase in IN_ATTEMPT:
        message = "Players join and leave between turns."
        raise RefusedError("wrong_phase", message, "attempt_under_way")
    return game
