"""Who is next, and who leads."""

from . import knockout
from .model import Party

_PODIUM_PLACES = 3


def queue(party: Party) -> list[str]:
    if party.ended:
        return []
    settled = party.after_turn()
    tickets = {guest.id: guest.ticket for guest in settled.guests if guest.approved}
    if settled.knockout is None:
        due = [guest for guest, ticket in tickets.items() if ticket is not None]
    else:
        # Here a ticket only sends one who was skipped behind the others of their round.
        due = knockout.due(knockout.bracket(settled.knockout))
    up = party.running.guest if party.running else None
    return sorted((guest for guest in due if guest != up), key=lambda guest: tickets[guest] or 0)


def leaderboard(party: Party) -> list[str]:
    bests = [(guest.best.order, guest.id) for guest in party.after_turn().guests if guest.best]
    return [guest for _, guest in sorted(bests)]


def rounds(party: Party) -> knockout.Bracket:
    so_far = party.after_turn().knockout
    return knockout.bracket(so_far) if so_far else []


def podium(party: Party) -> list[str]:
    """A final decides it. A party that ends without one goes by its leaderboard."""
    medallists = knockout.medallists(rounds(party)) if party.knockout else []
    present = {guest.id for guest in party.guests}
    ranked = medallists or (leaderboard(party) if party.ended else [])
    return [guest for guest in ranked if guest in present][:_PODIUM_PLACES]
