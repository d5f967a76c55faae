"""Assist knows the pieces of an edition as soon as it is saved."""


async def test_a_renamed_piece_answers_to_its_new_name(referee, say):
    for name in ("Moon Rock", "Comet"):
        pieces = [{"name": "Belt", "fee": 1}, {"id": "rock", "name": name, "fee": 5}]
        await referee.command("save_edition", edition="space", name="Space", ailments=pieces)
        await referee.operate(["Ada"], mode="practice", edition="space")
        await say(f"I got the {name}")
        assert referee.state.remaining == ["belt"]
        await referee.command("abort")


async def test_an_editions_own_pieces_are_text_and_have_short_names(referee, say):
    gear = {"id": "gear", "name": "Rusty {Gear} (big|small) <table>", "fee": 5}
    pieces = [{"name": "Belt", "fee": 1}, gear]
    await referee.command("save_edition", edition="robot", name="Robot", ailments=pieces)
    for sentence in ("got the rusty gear big small table", "the gear is out"):
        await referee.operate(["Ada"], mode="practice", edition="robot")
        await say(sentence)
        assert referee.state.remaining == ["belt"]
        await referee.command("abort")
