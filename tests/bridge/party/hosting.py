"""A party in a playroom, driven and read through the wire alone."""


class Host:
    def __init__(self, room, *names, **settings):
        self.room = room
        room.command("party_start", **{"name": "Mia is seven", **settings})
        self.ids = {}
        for name in names:
            self.add(name)

    @property
    def party(self):
        return self.room.all("party")[-1]["party"]

    def names(self, field):
        known = {guest["id"]: guest["name"] for guest in self.party["guests"]}
        return [known[guest] for guest in self.party[field]]

    def guest(self, name):
        return next(guest for guest in self.party["guests"] if guest["name"] == name)

    @property
    def up(self):
        up = self.party["up"]
        return up and next(
            each["name"] for each in self.party["guests"] if each["id"] == up["guest"]
        )

    def events(self, *types):
        return [each for each in self.room.all("party/event") if each["type"] in types]

    def add(self, name, **arguments):
        reply = self.room.ask({"action": "party_add", "name": name, **arguments})
        assert reply["ok"], reply
        self.ids[name] = reply["entry"]
        return reply["entry"]

    def play(self, *pieces, each=2):
        """The guest who is up takes these pieces, and the clock runs out."""
        room = self.room
        for piece in pieces:
            room.succeed(after=each, ailment=piece)
        room.begin()
        room.wait(self.party["seconds"] + 1)

    def run(self, *pieces, each=2):
        self.room.command("party_next")
        self.play(*pieces, each=each)
