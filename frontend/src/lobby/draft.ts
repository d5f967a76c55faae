/** The game that the lobby is about to start: last time's choices, with this screen's changes on top. */
import { MAX_NAME_LENGTH } from "../contract";
import { isSolo, recordOf, sameName } from "../table/facts";
import type { BridgeInfo, Difficulty, Edition, Mode, Records, TableState } from "../contract";
import type { FairPlay } from "../table/facts";

/** Holds only the settings that were changed here; the bridge remembers the others by name. */
export type DraftPlayer = { name: string } & Partial<FairPlay>;

export interface Draft {
  players: DraftPlayer[];
  drawFirst: boolean;
  mode: Mode;
  difficulty: Difficulty;
  played_on: "toy" | "screen";
  time_limit: number | null;
  handover: number | null;
  settle?: number;
  edition: string;
  ailments: string[];
}

export const LITTLE_ONE = { forgiven_touches: 2, time_limit: null } as const;
export const GROWN_UP = { forgiven_touches: 0, time_limit: "game" } as const;

export const fairPlayOf = (player: DraftPlayer, records: Records | null): FairPlay => ({
  ...GROWN_UP,
  spoken_name: null,
  ...recordOf(records, player.name),
  ...player,
});

export const defaultPieces = ({ ailments }: Edition) =>
  ailments.filter((it) => it.default).map(({ id }) => id);

export const editionOf = ({ editions, edition }: BridgeInfo, id?: string) =>
  editions.find((it) => it.id === id) ?? editions.find((it) => it.id === edition) ?? editions[0]!;

/** The family's last game. The simulator's games are not theirs. */
export const lastGame = ({ last_start }: TableState) =>
  last_start?.played_on === "simulator" ? null : last_start;

const boardSeen = ({ board }: TableState) =>
  board.online !== null || board.contact !== null || Object.keys(board.cavities).length > 0;

export function rememberedDraft(state: TableState, info: BridgeInfo): Draft {
  const last = lastGame(state);
  const edition = editionOf(info, last?.edition);
  const pieces = last?.ailments?.filter((id) => edition.ailments.some((it) => it.id === id));
  const withToy = last ? last.played_on === "toy" : !state.last_start && boardSeen(state);
  return {
    players: (last?.players ?? ["", ""]).map((name) => ({ name })),
    drawFirst: false,
    mode: last?.mode ?? "classic",
    difficulty: last?.difficulty ?? "normal",
    played_on: withToy ? "toy" : "screen",
    time_limit: last?.time_limit ?? null,
    handover: last ? last.handover : 5,
    settle: last?.settle,
    edition: edition.id,
    ailments: pieces?.length && last?.edition === edition.id ? pieces : defaultPieces(edition),
  };
}

/** Those who will play, with `standIn` naming the nameless. */
export const seated = ({ players, mode }: Draft, standIn: (seat: number) => string) =>
  players
    .slice(0, isSolo(mode) ? 1 : undefined)
    .map((player, index) => ({ ...player, name: player.name.trim() || standIn(index + 1) }));

export function faultOf(players: DraftPlayer[], ailments: string[]) {
  const names = players.map(({ name }) => name);
  if (names.some((name) => [...name].length > MAX_NAME_LENGTH)) return "long_name";
  if (names.some((name, i) => names.slice(0, i).some((other) => sameName(name, other)))) return "same_name";
  return ailments.length ? undefined : "no_pieces";
}

export function startArguments({ drawFirst, difficulty, ...draft }: Draft, players: DraftPlayer[]) {
  return { ...draft, players, ...(draft.mode === "team" && { difficulty }), ...(!drawFirst && { first: 1 }) };
}
