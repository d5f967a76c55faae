"""Generated files are what their source gives today."""

from testbed.generate import COPY, core_copy


def test_the_integration_carries_the_current_core():
    found = {
        path: path.read_text(encoding="utf-8")
        for path in COPY.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    wanted = core_copy()
    stale = [path.name for path in found.keys() | wanted if found.get(path) != wanted.get(path)]
    assert not stale, "Run scripts/generate"
