"""How long a sentence to Assist holds Home Assistant's event loop."""

import json
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from testbed.bench.figures import Figure
from testbed.home_assistant import HomeAssistant
from testbed.home_assistant.flows import TableEntry
from testbed.install.environments import HOME_ASSISTANT
from testbed.paths import ROOT

SENTENCES = ROOT / "tests/integration/assist/sets/tuning"
LONG_SENTENCE = 40
OWN_TRIGGERS = 50


def measure_assist(folder: Path, samples: int) -> Iterator[Figure]:
    """Speak one language after the other, so that the house ends up with all of them."""
    for version in HOME_ASSISTANT:
        (folder / version).mkdir()
        ha = HomeAssistant(folder / version, version, yaml="conversation:\nloop_probe:\n")
        _add_probe(ha.folder / "custom_components" / "loop_probe")
        with ha:
            files = sorted(SENTENCES.glob("*.txt"), key=lambda file: file.stem != "en")
            # What Home Assistant loads for its own first sentence is not the game's doing.
            for file in files:
                _longest_step(ha, "hello there", file.stem)
            _give_own_triggers(ha, OWN_TRIGGERS)
            alone = _step_for_an_own_trigger(ha)
            entry = TableEntry.built_in(ha.admin)
            beside_a_table = _step_for_an_own_trigger(ha)
            _give_own_triggers(ha, 0)
            steps = {file.stem: list(_speak(ha, entry, file, samples // 10)) for file in files}
        every = [each for language in steps.values() for each in language]
        detail = f"English alone {max(steps['en']):.1f}, median {statistics.median(every):.1f}"
        yield Figure(
            f"Assist on {version}: longest step of the loop", max(every), " ms", 20, detail
        )
        name = f"Assist on {version}: the same with {OWN_TRIGGERS} triggers of the house's own"
        yield Figure(name, beside_a_table, " ms", 20, f"{alone:.1f} without a table")


def _give_own_triggers(ha: HomeAssistant, count: int) -> None:
    commands = ("[please] (run|start) [the] routine {} [now]", "set scene {} to {{level}}")
    automations = [
        {
            "triggers": {"trigger": "conversation", "command": [c.format(n) for c in commands]},
            "actions": [],
        }
        for n in range(count)
    ]
    (ha.folder / "automations.yaml").write_text(json.dumps(automations))
    ha.admin.call("automation.reload")


def _step_for_an_own_trigger(ha: HomeAssistant) -> float:
    return statistics.median(_longest_step(ha, "run routine 7", "en") for _ in range(5))


def _speak(ha: HomeAssistant, entry: TableEntry, file: Path, count: int) -> Iterator[float]:
    """Say calls, the house's sentences and long ones, without a game and in a new one."""
    cases = [line.split("|") for line in file.read_text("utf-8").splitlines() if "|" in line]
    texts = [text.strip() for situation, text, _ in cases if situation.strip() == "turn"]
    words = " ".join(texts).split()
    long = [" ".join(words[first:][:LONG_SENTENCE]) for first in (0, LONG_SENTENCE)]
    sentences = [*texts[:: max(1, len(texts) // count)], *long]
    for sentence in sentences:
        yield _longest_step(ha, sentence, file.stem)
    phase = entry.entities()["sensor.phase"]
    for sentence in sentences:
        entry.command("start", players=["Ada", "Ben"])
        entry.command("begin")
        yield _longest_step(ha, sentence, file.stem)
        if ha.admin.state(phase)["state"] not in ("idle", "finished"):
            entry.command("abort")


def _longest_step(ha: HomeAssistant, sentence: str, language: str) -> float:
    ha.admin.call("loop_probe.read")
    # As a voice assistant does while it listens. Home Assistant 2026.12 then parses the triggers.
    ha.admin.ws("conversation/prepare", language=language)
    ha.admin.ws("conversation/process", text=sentence, language=language)
    ha.admin.call("loop_probe.read")
    return float(ha.admin.state("loop_probe.longest")["state"])


def _add_probe(folder: Path) -> None:
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("loop_probe.py"), folder / "__init__.py")
    manifest = {"domain": folder.name, "name": "Loop probe", "version": "1.0.0"}
    (folder / "manifest.json").write_text(json.dumps(manifest))
