import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from operation_bridge.rules.names import name_key
from testbed.generate import NAME_RULE, name_rule

# Each list holds the spellings of one player.
PLAYERS = json.loads((Path(__file__).parents[1] / "fixtures/names.json").read_bytes())["same"]


@pytest.mark.parametrize("spellings", PLAYERS, ids=lambda spellings: ascii(spellings[0]))
def test_spellings_that_look_alike_are_one_player(spellings):
    assert len({name_key(spelling) for spelling in spellings}) == 1


def test_names_that_look_different_are_different_players():
    assert len({name_key(spellings[0]) for spellings in PLAYERS}) == len(PLAYERS)


def test_the_card_has_the_current_rule():
    assert NAME_RULE.read_text(encoding="utf-8") == name_rule(), "run scripts/generate"


@given(st.text(max_size=32))
def test_a_key_names_the_same_player_as_its_name(name):
    assert name_key(name_key(name)) == name_key(name)
