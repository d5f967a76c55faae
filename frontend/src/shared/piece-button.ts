/** A piece in a `.picker`, with its name under its picture. */
import { html } from "lit";
import { pieceIcon, type Piece } from "../art/pieces";
import type { Texts } from "../texts";

export function pieceButton(
  texts: Texts,
  piece: Piece,
  pressed: boolean,
  choose: (id: string) => unknown,
  note = "",
) {
  const name = texts.ailment(piece);
  return html`<button
    type="button"
    title=${note ? `${name} · ${note}` : name}
    aria-pressed=${pressed}
    @click=${() => choose(piece.id)}
  >
    ${pieceIcon(piece)}<bdi>${name}</bdi>
  </button>`;
}
