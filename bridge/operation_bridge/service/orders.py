"""From a command on the wire to one for the rules, filling in what the house remembers."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..protocol import commands as wire
from ..protocol.bridge import BridgeInfo
from ..rules import inputs
from ..rules.edition import CLASSIC, PATIENT_EDITIONS, Ailment, Edition, patient_of
from ..rules.events import RefusedError
from ..rules.game import LITTLE_ONES_TOUCHES, Options, Player, Profile
from ..rules.names import name_key
from ..rules.records import Career
from ..rules.robot import ROBOT_NAME
from ..store import careers, current_game, history
from ..store.database import Database

_SIMPLE: dict[str, Callable[[], inputs.Instruction]] = {
    "begin": inputs.Begin,
    "touch": inputs.Touch,
    "pieces_in": inputs.PiecesIn,
    "skip": inputs.Skip,
    "undo": inputs.Undo,
    "pause": inputs.Pause,
    "resume": inputs.Resume,
    "finish": inputs.Finish,
    "abort": inputs.Abort,
}


@dataclass(frozen=True, slots=True)
class Order:
    """A command for the rules, and what is to be remembered or forgotten if they obey it."""

    command: inputs.Instruction
    profiles: tuple[Profile, ...] = ()
    renamed: Career | None = None
    forgotten: Career | None = None
    merged: wire.MergePlayers | None = None


def seen_by(command: wire.Command) -> inputs.Seen:
    forgiven_left = command.forgiven_left if isinstance(command, wire.Buzz) else None
    return inputs.Seen(command.game, command.attempt, command.phase, command.call, forgiven_left)


def lease_of(command: wire.Lease) -> inputs.Fact:
    fact = inputs.ScreenPresent if command.action == "present" else inputs.Conferring
    return fact(command.seconds)


def make_order(command: wire.Command, info: BridgeInfo, database: Database) -> Order:  # noqa: C901
    match command:
        case wire.Simple(action="rematch"):
            return Order(_rematch(info, database))
        case wire.Simple():
            return Order(_SIMPLE[command.action]())
        case wire.Hold():
            return Order(inputs.Hold(command.seconds, command.from_now))
        case wire.Verdict():
            success, names_attempt = command.action == "succeed", command.attempt is not None
            return Order(inputs.Verdict(success, command.ailment, names_attempt))
        case wire.Buzz():
            return Order(inputs.Buzz(command.ailment, command.attempt is not None))
        case wire.Choose():
            return Order(inputs.Choose(command.ailment))
        case wire.Retire():
            return Order(inputs.Retire(command.ailment))
        case wire.Start():
            profiles = tuple(_profile(player, database) for player in command.players)
            return Order(_start(command, profiles, info, database), profiles)
        case wire.Join():
            profile = _profile(command.player, database)
            return Order(_join(profile, database), (profile,))
        case wire.Leave():
            return Order(inputs.Leave(command.seat or command.name or ""))
        case wire.SetPlayer():
            profile = _profile(command.player, database)
            return Order(inputs.ChangeProfile(profile.name, profile), (profile,))
        case wire.RenamePlayer():
            return _rename(command, database)
        case wire.MergePlayers():
            return _merge(command, database)
        case wire.ForgetPlayer():
            return Order(inputs.Forget(command.name), forgotten=_known(command.name, database))
        case _:
            raise ValueError(f"{command.action} gives the rules no order")


def _game_id() -> str:
    return secrets.token_hex(8)


def options_of(command: wire.Start, info: BridgeInfo) -> Options:
    edition = _edition_asked(command, info)
    owner = patient_of(edition.id)
    ailments = _ailments(edition, command.ailments)
    if owner and command.played_on != "screen":
        # No toy holds a patient's own pieces.
        edition = CLASSIC if patient_of(info.edition) else info.edition_named(info.edition)
        ailments = _ailments(edition, None)
    own_settle = "settle" in command.model_fields_set
    return Options(
        mode=command.mode,
        edition=edition.id,
        currency=edition.currency,
        ailments=ailments,
        left_out=tuple(each.id for each in edition.ailments if each not in ailments),
        time_limit=command.time_limit,
        handover=command.handover,
        settle=command.settle if own_settle else info.settle,
        own_settle=own_settle,
        even_match=command.even_match,
        difficulty=command.difficulty,
        played_on=command.played_on,
        patient=command.patient or owner or "bear",
    )


def _edition_asked(command: wire.Start, info: BridgeInfo) -> Edition:
    if (
        command.edition is None
        and command.played_on == "screen"
        and command.patient in PATIENT_EDITIONS
    ):
        return PATIENT_EDITIONS[command.patient]
    return info.edition_named(command.edition or info.edition)


def _start(
    command: wire.Start, profiles: tuple[Profile, ...], info: BridgeInfo, database: Database
) -> inputs.Start:
    options = options_of(command, info)
    players = tuple(
        Player(profile, seat, new_to_screen=history.is_new_to_screen(database, profile.name))
        for seat, profile in enumerate(profiles, 1)
    )
    if command.even_match:
        latest, place = current_game.load(database).game, options.played_on
        players = tuple(
            replace(each, ability=history.ability(database, each.profile.name, place, latest))
            for each in players
        )
    if command.robot:
        robot = Profile(ROBOT_NAME, time_limit=None)
        players += (Player(robot, len(players) + 1, robot=command.robot),)
    seed = secrets.randbits(64) if command.seed is None else command.seed
    return inputs.Start(_game_id(), seed, options, players, command.first)


def _rematch(info: BridgeInfo, database: Database) -> inputs.Rematch:
    abilities = {}
    if (game := current_game.load(database).game) and game.options.even_match:
        names = (game.players[player].profile.name for player in game.people)
        place = game.options.played_on
        abilities = {name: history.ability(database, name, place, game) for name in names}
    return inputs.Rematch(_game_id(), secrets.randbits(64), info.settle, abilities)


def _join(profile: Profile, database: Database) -> inputs.Join:
    join = inputs.Join(profile, history.is_new_to_screen(database, profile.name))
    if (game := current_game.load(database).game) and game.options.even_match:
        ability = history.ability(database, profile.name, game.options.played_on, game)
        return replace(join, ability=ability)
    return join


def _ailments(edition: Edition, chosen: list[str] | None) -> tuple[Ailment, ...]:
    if chosen is None:
        return tuple(ailment for ailment in edition.ailments if ailment.default)
    if unknown := set(chosen) - {ailment.id for ailment in edition.ailments}:
        raise RefusedError(
            "unknown_ailment",
            f"ailments: the edition {edition.id} has no {min(unknown)}.",
            "not_in_edition",
            field=f"ailments.{min(unknown)}",
        )
    return tuple(ailment for ailment in edition.ailments if ailment.id in chosen)


def _profile(settings: wire.PlayerSettings, database: Database) -> Profile:
    career = careers.find(database, settings.name)
    profile = career.profile if career else Profile(visible(settings.name))
    if settings.little_one is not None:
        profile = replace(profile, width=None)
    if settings.little_one:
        profile = replace(profile, forgiven_touches=LITTLE_ONES_TOUCHES, time_limit=None)
    elif settings.little_one is False:
        profile = replace(profile, forgiven_touches=0, time_limit="game")
    return replace(profile, **settings.model_dump(exclude_unset=True, exclude={"little_one"}))


def visible(name: str) -> str:
    if not name_key(name):
        message = "name: should have a character that can be seen."
        raise RefusedError("invalid_argument", message, "empty", field="name")
    return name


def _known(name: str, database: Database) -> Career:
    career = careers.find(database, name)
    if career is None:
        raise RefusedError("unknown_player", "Nobody of that name has played here.")
    return career


def _rename(command: wire.RenamePlayer, database: Database) -> Order:
    career = _known(command.name, database)
    namesake = careers.find(database, command.new_name)
    if namesake is not None and namesake.id != career.id:
        raise RefusedError("name_taken", "Another player has that name.")
    # How to say the old name is no help with a new one, unless only the spelling changed.
    spoken_name = career.profile.spoken_name if namesake else None
    profile = replace(career.profile, name=visible(command.new_name), spoken_name=spoken_name)
    return Order(
        inputs.ChangeProfile(command.name, profile), renamed=replace(career, profile=profile)
    )


def _merge(command: wire.MergePlayers, database: Database) -> Order:
    other, kept = _known(command.name, database), _known(command.into, database)
    if other.id == kept.id:
        raise RefusedError("invalid_argument", "into: should be another player.")
    game = current_game.load(database).game
    if game and game.under_way and None not in map(game.player_named, (command.name, command.into)):
        raise RefusedError("game_under_way", "Both players are in this game. End it first.")
    return Order(inputs.ChangeProfile(command.name, kept.profile), merged=command)
