"""Generated files are what their source gives today."""

import json

from testbed.generate import COPY, core_copy, shared_words


def test_the_integration_carries_the_current_core():
    found = {
        path: path.read_text(encoding="utf-8")
        for path in COPY.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    wanted = core_copy()
    stale = [path.name for path in found.keys() | wanted if found.get(path) != wanted.get(path)]
    assert not stale, "Run scripts/generate"


def test_ailments_and_currencies_are_the_same_everywhere():
    for path, text in shared_words().items():
        assert json.loads(path.read_bytes()) == json.loads(text), "Run scripts/generate"
