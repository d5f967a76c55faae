"""What a sentence makes the event loop do, and what is held until one comes. Nothing is timed."""

import asyncio

import pytest
from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.core import Context

from custom_components.operation.assist.grammar import load_grammar
from custom_components.operation.assist.listener import LONGEST_SENTENCE
from custom_components.operation.assist.matching import Matcher
from tests.integration.assist.evaluation import ANSWERS, SETS, read_set
from tests.integration.assist.pipeline import answer_of_a_trigger, hearing

# A step of the matcher takes under a microsecond on a small x86-64 machine.
MOST_STEPS = 10_000


def templates(hass):
    return get_agent_manager(hass).trigger_sentences


async def test_assist_is_given_nothing_to_parse_but_the_sentence_itself(hass, say, referee):
    await referee.operate()
    await hass.async_block_till_done()
    listed = templates(hass)
    with hearing(hass, "Buzz!"):
        assert templates(hass) == ["(Buzz)"]
    with hearing(hass, "Buzz me in"):
        assert templates(hass) == []
    assert await say("Buzz!") == "Bad luck, Ada."
    assert templates(hass) == listed


@pytest.mark.parametrize("code", ANSWERS)
async def test_deciding_takes_few_steps(hass, captures, entry, referee, monkeypatch, code):
    def counting(*arguments):
        steps[-1] += 1
        return ends(*arguments)

    await hass.config.async_update(language=code)
    await referee.operate(["Ada", "Ben"], mode="pick", time_limit=60)
    ends, steps = Matcher._ends, []
    monkeypatch.setattr(Matcher, "_ends", counting)
    sentences = [case.sentence for case in read_set(SETS / "tuning" / f"{code}.txt")]
    rambling = [" ".join(sentences[first::20])[:LONGEST_SENTENCE] for first in range(20)]
    for text in (*rambling, "Ada " * 100, "oh Operation " * 30, max(sentences, key=len)):
        steps.append(0)
        await captures(text)
    assert 0 < min(steps) <= max(steps) < MOST_STEPS


async def test_a_very_long_text_is_left_alone(captures, entry):
    start = "start Operation with "
    assert await captures(start.ljust(LONGEST_SENTENCE, "a"))
    assert not await captures(start.ljust(LONGEST_SENTENCE + 1, "a"))


async def test_no_sign_in_a_sentence_acts_as_template_syntax(hass, agent, entry, referee):
    await referee.operate()
    for sign in [
        *"()[]{}<>|;\\.,:…’'\"-_\n\t¿😀",
        "{a}",
        "<b>",
        "(a|b",
        "e\u0301",
        "A.B.",
        "İß",
        " - ",
    ]:
        for text in (
            f"start Operation with A{sign}b {sign} {sign}c{sign}",
            f"Operation time with {sign}x",
        ):
            answer = await answer_of_a_trigger(hass, text)
            assert answer.startswith("A game is already under way"), text


async def test_a_sentence_that_went_to_another_agent_is_not_taken_later(
    hass, captures, entry, referee
):
    await referee.operate()
    with hearing(hass, "got it"):
        await referee.command("abort")
    assert not await captures("got it")


async def test_each_sentence_of_one_conversation_is_heard(hass, agent, entry, referee):
    await referee.operate()
    conversation_id = None
    for text, paused in (("pause the game", "referee"), ("carry on", None)):
        result = await conversation.async_converse(hass, text, conversation_id, Context())
        assert conversation_id in (None, result.conversation_id)
        conversation_id = result.conversation_id
        assert referee.state.paused == paused


async def test_sentences_said_at_once_each_reach_their_own(hass, agent, entry, referee):
    await referee.operate()
    texts = ("whose turn is it", "never mind", "what's the score")
    said = [answer_of_a_trigger(hass, text) for text in texts]
    turn, house, score = await asyncio.gather(*said)
    assert (turn[:15], house, score[:7]) == ("It's Ada's turn", None, "Ada has")


async def test_the_users_own_trigger_still_fires(say, referee, automate, ran):
    trigger = {"trigger": "conversation", "command": ["Ada missed the bus"]}
    await automate({"triggers": trigger, "actions": {"action": "test.run"}})
    await referee.operate()
    await say("Ada missed the bus")
    assert (len(ran), len(referee.state.calls)) == (1, 0)
    await say("Ada missed")
    assert (len(ran), len(referee.state.calls)) == (1, 1)


async def test_only_a_language_that_takes_a_sentence_is_read(say, referee, monkeypatch):
    read = []
    monkeypatch.setattr(
        "custom_components.operation.assist.dialogue.load_grammar",
        lambda code: read.append(code) or load_grammar(code),
    )
    await say("Can you start Operation with Ada and Ben?")
    assert read == ["en"]
