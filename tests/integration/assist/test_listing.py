"""What Assist lists for speech engines to train on, which also works without the chat log."""

import logging
import random
import sys
from types import SimpleNamespace

import pytest
from hassil import Intents, parse_sentence, recognize
from hassil.expression import Alternative, Group, TextChunk
from hassil.intents import WildcardSlotList
from homeassistant.components import assist_pipeline
from homeassistant.components.conversation import chat_log
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.trigger import TRIGGER_SCHEMA
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr

from custom_components.operation import assist
from custom_components.operation.assist.grammar import load_lexicon
from tests.integration.assist.evaluation import ANSWERS

# Assist takes about 2 ms and 70 kB to parse 1,000 characters on a small x86-64 machine.
MOST_CHARACTERS = 4000


@pytest.fixture
def listed(hass, agent):
    """Return those of some sentences that a speech engine would learn now."""

    async def listed(*texts):
        await hass.async_block_till_done()
        data = [{"sentences": get_agent_manager(hass).trigger_sentences}]
        intents = Intents.from_dict({"language": "en", "intents": {"all": {"data": data}}})
        intents.slot_lists["players"] = WildcardSlotList("players")
        return [text for text in texts if recognize(text, intents)]

    return listed


def samples(template, how_many):
    choose = random.Random(1).choice

    def sample(part):
        if isinstance(part, Alternative):
            return sample(choose(part.items))
        if isinstance(part, Group):
            return "".join(map(sample, part.items))
        return part.text if isinstance(part, TextChunk) else "Cy"

    expression = parse_sentence(template).expression
    return sorted({" ".join(sample(expression).split()) for _ in range(how_many)})


async def test_the_websocket_lists_the_game(hass, agent, entry, hass_ws_client):
    client = await hass_ws_client(hass)
    await client.send_json_auto_id({"type": "conversation/sentences/list"})
    (template,) = (await client.receive_json())["result"]["trigger_sentences"]
    assert "Operation" in template
    assert "[with {players}]" in template


async def test_short_sentences_are_listed_only_while_they_count(hass, listed, entry, referee):
    asked = ("pause Operation", "I got the Wish Bone", "got it", "who won", "rematch")
    assert await listed(*asked) == ["pause Operation"]
    await referee.operate()
    assert await listed(*asked) == list(asked[:4])
    await referee.wait(20 * 60)
    await referee.call("skip")
    await referee.wait(20 * 60)
    assert await listed(*asked) == list(asked[:4])
    await referee.wait(11 * 60)
    assert await listed(*asked) == ["pause Operation"]
    await referee.call("skip")
    assert await listed(*asked) == list(asked[:4])
    await referee.play_out()
    assert await listed(*asked) == ["pause Operation", "who won", "rematch"]
    await referee.wait(6 * 60)
    assert await listed(*asked) == ["pause Operation"]
    await hass.config_entries.async_unload(entry.entry_id)
    assert await listed(*asked) == []


async def test_the_list_follows_the_houses_languages_and_rooms(
    hass, listed, captures, table, monkeypatch
):
    asked = ("pause Operation in the attic", "pause Operation in the loft", "pausiere Operation")
    assert await listed(*asked) == []
    area = ar.async_get(hass).async_create("Attic")
    dr.async_get(hass).async_update_device(table.device_id, area_id=area.id)
    assert await listed(*asked) == [asked[0]]
    ar.async_get(hass).async_update(area.id, name="(Loft|")
    assert await listed(*asked) == [asked[1]]
    await hass.config.async_update(language="de")
    assert await listed(*asked) == [asked[2]]
    hass.config.components.add("assist_pipeline")
    pipelines = [SimpleNamespace(language="en-GB")]
    monkeypatch.setattr(assist_pipeline, "async_get_pipelines", lambda _: pipelines)
    await captures("any sentence at all")
    assert await listed(*asked) == list(asked[1:])


@pytest.mark.parametrize("code", ANSWERS)
async def test_the_list_is_the_plain_sentences(hass, listed, captures, entry, referee, code):
    await hass.config.async_update(language=code)
    await referee.operate()
    await hass.async_block_till_done()
    (template,) = get_agent_manager(hass).trigger_sentences
    TRIGGER_SCHEMA({"platform": "conversation", "command": template})
    assert len(template) < MOST_CHARACTERS
    assert [text for text in samples(template, 40) if await captures(text) != 1] == []

    lexicon = load_lexicon(code)
    rules = {
        "<name>": f"({lexicon.rules['name']})",
        "<at>": f"({lexicon.rules['at_table']}) Den",
        "<piece>": lexicon.language.ailment("wish_bone", None),
        "<players>": "Cy",
    }
    plain = []
    for intent in lexicon.basic.keys() - {"rematch", "yes", "no"}:
        for sentence in lexicon.basic[intent]:
            filled = sentence
            for rule, words in rules.items():
                filled = filled.replace(rule, words)
            plain += samples(filled, 2)
    assert await listed(*plain) == plain


def remove_the_subscription(monkeypatch):
    monkeypatch.delattr(chat_log, "async_subscribe_chat_logs")


def notifying(change):
    def alter(monkeypatch):
        def notify(hass, *event):
            for subscriber in hass.data.get(chat_log.DATA_SUBSCRIPTIONS, ()):
                change(subscriber, *event)

        monkeypatch.setattr(chat_log, "_async_notify_subscribers", notify)

    return alter


@pytest.fixture(
    params=[
        pytest.param(remove_the_subscription, id="gone"),
        pytest.param(notifying(lambda tell, *event: None), id="silent"),
        pytest.param(notifying(lambda tell, *event: tell(event)), id="other arguments"),
        pytest.param(notifying(lambda tell, id_, kind, _: tell(id_, kind, {})), id="other keys"),
    ]
)
def later_home_assistant(request, hass, monkeypatch):
    name = f"{assist.__name__}.chat_log"
    request.param(monkeypatch)
    if request.param is remove_the_subscription:
        monkeypatch.delitem(sys.modules, name, raising=False)
        monkeypatch.delattr(assist, "chat_log", raising=False)


async def test_plain_sentences_work_without_the_chat_log(
    later_home_assistant, say, listed, referee, caplog
):
    await referee.start()
    await referee.call("fail")
    await referee.command("finish")
    await referee.wait(5)
    assert (await say("Start Operation with Aida")).endswith("?")
    assert await listed("yes") == ["yes"]
    assert (await say("Yes")).startswith("Starting Operation")
    assert await listed("yes") == []
    await say("I'm ready")
    assert (await say("Got it!")).startswith("Well done")
    assert len(referee.state.calls) == 1
    assert "changed nothing" in await say("start Operation with " + "a" * 500)
    records = caplog.get_records("setup") + caplog.records
    (complaint,) = [
        each.message
        for each in records
        if each.levelno >= logging.WARNING and each.name.startswith("custom_components")
    ]
    assert "Only plain sentences" in complaint
