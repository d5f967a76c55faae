/** What each of the page's views is given. */
import type { Party } from "../contract";
import type { Order } from "../table/orders";
import type { Texts } from "../texts";

export interface Visit {
  texts: Texts;
  party: Party;
  /** This phone's entry, whether or not it is still in the party. */
  entry: string | null;
  /** Whether the door is still open. */
  open: boolean;
  /** Resolves to whether it was carried out, and otherwise shows why not. */
  send(order: Order): Promise<object | undefined>;
}

export const guestOf = ({ guests }: Party, id?: string | null) => guests.find((guest) => guest.id === id);
