"""Do what was asked at one table, and answer. Sentences and tools share this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from homeassistant.exceptions import HomeAssistantError

from ..const import MAX_NAME_LENGTH, SEATS
from ..contract import Attempt, Mode, Phase, TableState
from ..language import Language
from ..permissions import may_play
from ..runtime import OperationData
from ..table import Link
from .report import Report
from .words import fold

# The errors that have an answer of their own. Any other gives the bridge's reason.
_EXPLAINED: Final = frozenset(
    {
        "bridge_down",
        "broker_down",
        "game_under_way",
        "no_game",
        "no_players",
        "no_reply",
        "nothing_to_undo",
        "paused",
        "stale_attempt",
        "wrong_phase",
    }
)
_QUESTIONS: Final = ("turn", "score")
# Their answers say nothing that the room's announcement does not.
_CALLS: Final = ("got_it", "buzz", "undo", "skip", "pause", "resume")


@dataclass(frozen=True, kw_only=True)
class Request:
    """What somebody wants. Without `players`, a new game takes those of the table's inputs."""

    intent: str
    players: Sequence[str] | None = None
    mode: str | None = None
    difficulty: str | None = None
    piece: str | None = None


@dataclass(frozen=True)
class Answer:
    """What to say back, and whether the request was granted."""

    text: str
    ok: bool = True
    # It would be spoken by a satellite, and the room is about to say as much.
    announced: bool = False


class _RefusedError(Exception):
    """Carries the sentence that says why not."""


class Referee:
    """Handles one request, with the method `_on_<intent>`."""

    def __init__(self, data: OperationData, language: Language, request: Request) -> None:
        """Take the table, the language of the answer and the request."""
        self._table = data.table
        self._next_game = data.next_game
        self._voice = data.room.voice
        self._language = language
        self._text = language.text
        self._request = request

    async def async_answer(self, user_id: str | None, device_id: str | None) -> Answer:
        """Carry the request out. A failure is an answer too, since Assist would not say it."""
        intent, voice = self._request.intent, self._voice
        aloud = voice is not None and voice.give_way(device_id)
        try:
            if user_id and intent not in _QUESTIONS:
                await self._check_may_play(user_id)
            text = await getattr(self, f"_on_{intent}")()
        except _RefusedError as err:
            return Answer(str(err), ok=False)
        except HomeAssistantError as err:
            key = err.translation_key if err.translation_key in _EXPLAINED else "refused"
            reason = (err.translation_placeholders or {}).get("reason", "")
            return Answer(self._text(str(key), reason=reason).strip(), ok=False)
        room_speaks = voice is not None and voice.about_to_speak
        return Answer(text, announced=aloud and room_speaks and intent in _CALLS)

    async def _check_may_play(self, user_id: str) -> None:
        user = await self._table.hass.auth.async_get_user(user_id)
        if not user or not may_play(user):
            raise self._refusal("read_only")

    @property
    def _state(self) -> TableState:
        if self._table.link is not Link.OK:
            raise self._refusal(self._table.link)
        if not self._table.state:
            raise self._refusal("no_reply")
        return self._table.state

    @property
    def _report(self) -> Report:
        return Report(self._language, self._state, self._table.state_age)

    def _refusal(self, key: str, **values: object) -> _RefusedError:
        return _RefusedError(self._text(key, **values))

    async def _on_start(self) -> str:
        if self._state.under_way:
            raise self._refusal("game_under_way")
        request, inputs = self._request, self._next_game
        if request.players is not None:
            self._check_names(request.players)
        mode = request.mode or (Mode.CLASSIC if request.players else inputs.mode)
        arguments = inputs.start_arguments(request.players, mode, request.difficulty)
        await self._table.async_command("start", **arguments)
        names = self._language.join([player["name"] for player in arguments["players"]])
        return self._text("started_team" if mode == Mode.TEAM else "started", players=names)

    def _check_names(self, names: Sequence[str]) -> None:
        if not names:
            raise self._refusal("no_players")
        if len(names) > len(SEATS):
            heard = self._language.join(names)
            raise self._refusal("too_many_players", seats=len(SEATS), players=heard)
        folded = [name.casefold() for name in names]
        for name in names:
            if len(name) > MAX_NAME_LENGTH:
                raise self._refusal("name_too_long", length=MAX_NAME_LENGTH)
            if folded.count(name.casefold()) > 1:
                raise self._refusal("name_twice", name=name)

    async def _on_rematch(self) -> str:
        if self._state.under_way:
            raise self._refusal("game_under_way")
        if not self._state.last_start:
            raise self._refusal("no_players")
        await self._table.async_command("rematch")
        return self._text("rematch")

    async def _on_turn(self) -> str:
        return self._report.turn()

    async def _on_score(self) -> str:
        return self._report.score()

    async def _on_pause(self) -> str:
        # A pause for an offline board ends by itself, and one that was asked for must not.
        if self._game().paused != "referee":
            await self._table.async_command("pause")
        return self._text("paused")

    async def _on_resume(self) -> str:
        if not self._game().paused:
            raise self._refusal("not_paused")
        await self._table.async_command("resume")
        return self._text("resumed")

    async def _on_undo(self) -> str:
        await self._table.async_command("undo", **self._this_attempt())
        return self._text("undone")

    async def _on_got_it(self) -> str:
        attempt, name = self._running_attempt()
        await self._table.async_command("succeed", attempt=attempt.number, **self._piece(attempt))
        return self._text("got_it", name=name)

    async def _on_buzz(self) -> str:
        attempt, name = self._running_attempt()
        await self._table.async_command("fail", attempt=attempt.number)
        return self._text("buzz", name=name)

    async def _on_ready(self) -> str:
        attempt, name = self._attempt()
        if self._state.phase == Phase.READY:
            await self._table.async_command("begin", attempt=attempt.number)
        return self._text("ready", name=name)

    async def _on_pieces_in(self) -> str:
        if self._game().phase in (Phase.SETUP, Phase.REPLACE):
            await self._table.async_command("pieces_in")
        return self._text("pieces_in")

    async def _on_skip(self) -> str:
        self._game()
        await self._table.async_command("skip", **self._this_attempt())
        return self._text("skipped")

    async def _on_finish(self) -> str:
        # A game in which nothing happened, as after a misheard name, should crown nobody.
        if not self._game().can_undo:
            await self._table.async_command("abort")
            return self._text("game_over")
        await self._table.async_command("finish")
        return self._report.score()

    def _game(self) -> TableState:
        if not self._state.under_way:
            raise self._refusal("no_game")
        return self._state

    def _this_attempt(self) -> dict[str, int]:
        attempt = self._state.attempt
        return {"attempt": attempt.number} if attempt else {}

    def _attempt(self) -> tuple[Attempt, str]:
        """Return the attempt that nothing holds up, and its player's name."""
        state = self._game()
        if state.paused:
            raise self._refusal("paused")
        if state.missing:
            raise _RefusedError(self._report.missing())
        if not state.attempt or not state.active_player:
            raise self._refusal("wrong_phase")
        return state.attempt, self._report.name(state.active_player)

    def _running_attempt(self) -> tuple[Attempt, str]:
        """Speech takes seconds to arrive, and a late verdict must not reach the next player."""
        attempt, name = self._attempt()
        if self._state.phase not in (Phase.OPERATING, Phase.SETTLING):
            raise self._refusal("not_begun", name=name)
        return attempt, name

    def _piece(self, attempt: Attempt) -> dict[str, str]:
        """Check a named piece. Only a solo game, which has no cards, needs to be told one."""
        state, report, said = self._state, self._report, fold(self._request.piece or "")
        named = [each for each in state.remaining if said in map(fold, self._called(each))]
        if attempt.ailment:
            if said and attempt.ailment not in named:
                raise self._refusal("wrong_piece", ailment=report.ailment(attempt.ailment))
            return {}
        if said and not named:
            raise self._refusal("piece_done")
        if not said and len(state.remaining) > 1:
            raise self._refusal("which_piece", ailment=report.ailment(state.remaining[0]))
        return {"ailment": (named if said else state.remaining)[0]}

    def _called(self, ailment_id: str) -> set[str]:
        return {ailment_id, self._report.ailment(ailment_id)}
