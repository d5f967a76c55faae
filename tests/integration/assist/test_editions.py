"""Assist knows the pieces of an edition as soon as it is saved."""


async def test_a_renamed_piece_answers_to_its_new_name(referee, say):
    for name in ("Moon Rock", "Comet"):
        pieces = [{"name": "Belt", "fee": 1}, {"id": "rock", "name": name, "fee": 5}]
        await referee.command("save_edition", edition="space", name="Space", ailments=pieces)
        await referee.operate(["Ada"], mode="practice", edition="space")
        await say(f"I got the {name}")
        assert referee.state.remaining == ["belt"]
        await referee.command("abort")
