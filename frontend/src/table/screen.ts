/** What every view is given, and the look-ups that they share. */
import type { Ailment, BridgeInfo, Game, Records, TableState } from "../contract";
import type { Texts } from "../texts";
import type { DialogName } from "../theatre/dialogs";

export interface Screen {
  texts: Texts;
  state: TableState;
  info: BridgeInfo;
  records: Records | null;
  admin: boolean;
  /** When the state's `remaining` values were true; undefined while the link is down and nobody knows. */
  since?: number;
  /** Sends a command for a tap, ignoring a second tap. Resolves to whether it was carried out. */
  send(action: string, args?: object): Promise<boolean>;
  open(dialog?: DialogName): void;
}

export const ailmentOf = (game: Game | null, id: string | null | undefined): Ailment | undefined =>
  game?.ailments.find((ailment) => ailment.id === id);

export const ailmentsOf = (game: Game | null, ids: string[]) =>
  ids.flatMap((id) => ailmentOf(game, id) ?? []);

export const activePlayer = ({ players, attempt }: TableState) =>
  players.find((player) => player.seat === attempt?.seat);

export const money = ({ texts, state }: Pick<Screen, "texts" | "state">, amount: number) =>
  texts.money(amount, state.game?.currency ?? "");

/** Sends a command that is void once this attempt is over, whichever screen ended it. */
export const judge = ({ send, state }: Screen, action: string, args?: object) =>
  send(action, { attempt: state.attempt?.number, ...args });
