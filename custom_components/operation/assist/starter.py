"""Start the game that was asked for, and say back what was applied."""

from collections.abc import Iterator, Sequence
from typing import Any

from .._bridge.rules.modes import DEFAULT_MODE
from .._bridge.rules.names import name_key
from ..const import MAX_NAME_LENGTH, SEATS
from ..contract import BridgeInfo
from ..language import Language
from ..runtime import OperationData
from .request import NotDoneError, Request


class Starter:
    """Handles one request for a new game. The inputs give what it does not say."""

    def __init__(
        self, data: OperationData, info: BridgeInfo, language: Language, request: Request
    ) -> None:
        """Take the table, the language of the answer and the request."""
        self._data = data
        self._info = info
        self._language = language
        self._text = language.text
        self._request = request

    async def async_start(self) -> str:
        """Start, unless something is wrong or in doubt."""
        request = self._request
        arguments = self._arguments()
        names = [player["name"] for player in arguments["players"]]
        players = self._language.join(names)
        if request.doubtful and not request.confirmed:
            question = self._text("start_anyway", players=players)
            if words := ", ".join(request.not_understood):
                question = f"{self._text('not_understood', words=words)} {question}"
            raise NotDoneError(question, asks=True)
        await self._data.table.async_command("start", **arguments)
        started = f"started_{arguments['mode']}"
        started = started if started in self._language.sentences else "started"
        return " ".join([self._text(started, players=players), *self._settings(arguments, names)])

    def _arguments(self) -> dict[str, Any]:
        names, settings, inputs = (
            self._request.players,
            self._request.settings,
            self._data.next_game,
        )
        mode = settings.get("mode") or (DEFAULT_MODE if names else inputs.mode)
        if all(each.id != mode for each in self._info.modes):
            raise NotDoneError(self._text("unknown_mode"))
        if names is not None:
            self._check(names, solo=self._info.traits(mode).solo)
        arguments = inputs.start_arguments(names, mode, settings.get("difficulty"))
        arguments |= {key: settings[key] for key in ("time_limit", "played_on") if key in settings}
        if first := settings.get("first"):
            seated = [name_key(player["name"]) for player in arguments["players"]]
            if name_key(first) not in seated:
                raise NotDoneError(self._text("no_players"))
            arguments["first"] = SEATS[seated.index(name_key(first))]
        return arguments

    def _check(self, names: Sequence[str], solo: bool) -> None:
        heard, keys = self._language.join(names), list(map(name_key, names))
        if not names:
            raise NotDoneError(self._text("no_players"))
        if solo and len(names) > 1:
            raise NotDoneError(self._text("one_player_only", players=heard))
        if len(names) > len(SEATS):
            raise NotDoneError(self._text("too_many_players", seats=len(SEATS), players=heard))
        for name, key in zip(names, keys, strict=True):
            if len(name) > MAX_NAME_LENGTH:
                raise NotDoneError(self._text("name_too_long", length=MAX_NAME_LENGTH))
            if keys.count(key) > 1:
                raise NotDoneError(self._text("name_twice", name=name))

    def _settings(self, arguments: dict[str, Any], names: Sequence[str]) -> Iterator[str]:
        """Say what became of each setting that was asked for."""
        said = self._request.settings
        if "difficulty" in said:
            applies = self._info.traits(arguments["mode"]).team
            yield self._text(f"difficulty_{said['difficulty']}" if applies else "no_difficulty")
        if limit := said.get("time_limit"):
            yield self._text("time_limit", duration=self._language.duration(limit))
        elif "time_limit" in said:
            yield self._text("no_time_limit")
        if "played_on" in said:
            yield self._text(f"played_on_{said['played_on']}")
        if "first" in said:
            yield self._text("goes_first", name=names[SEATS.index(arguments["first"])])
