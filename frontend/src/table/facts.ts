/** What the card works out from the bridge's messages. */
import type { Mode, PlayerRecord, Records } from "../contract";
import { sameName } from "../shared/names";

export type Link = "ok" | "broker_down" | "bridge_down" | "protocol_mismatch";
export type FairPlay = Pick<PlayerRecord, "forgiven_touches" | "time_limit" | "spoken_name">;

export const isSolo = (mode: Mode) => mode === "practice" || mode === "flawless";

export { sameName };

export const recordOf = (records: Records | null, name: string) =>
  records?.players.find((player) => sameName(player.name, name));

export const isLittleOne = ({ forgiven_touches, time_limit }: Omit<FairPlay, "spoken_name">) =>
  forgiven_touches > 0 && time_limit === null;
