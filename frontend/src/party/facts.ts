/** What the host's controls and the big screen work out from a party. */
import type { Guest, Match, Party } from "../contract";
import type { Texts } from "../texts";

export const guestOf = (party: Party, id?: string | null) => party.guests.find((guest) => guest.id === id);

export const guestsOf = (party: Party, ids: string[]): Guest[] =>
  ids.flatMap((id) => guestOf(party, id) ?? []);

/** From 1, or 0 for a guest who has no run. */
export const rankOf = (party: Party, id: string) => party.leaderboard.indexOf(id) + 1;

/** The guest who has been called and has not finished. */
export const runner = (party: Party) => (party.up?.result ? undefined : guestOf(party, party.up?.guest));

const isOpen = ({ guests, winner }: Match) => !winner && guests.every(Boolean);

/** The round that is being played, or the final once it is over. */
export function currentRound({ rounds }: Party) {
  const index = rounds.findIndex((matches) => matches.some(isOpen));
  return index < 0 ? rounds.length - 1 : index;
}

export const openMatchOf = ({ rounds }: Party, id: string) =>
  rounds.flat().find((match) => isOpen(match) && match.guests.includes(id));

export function roundName(texts: Texts, { length }: Match[]) {
  const names = { 1: "party.final", 2: "party.semi_finals", 4: "party.quarter_finals" } as const;
  return texts.say(names[length as keyof typeof names] ?? "party.round_of", { count: 2 * length });
}
