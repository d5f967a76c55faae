/** The lobby's word on whether the toy is connected, and its way to the test. */
import { html } from "lit";
import type { TableState } from "../contract";
import type { Screen } from "../table/screen";

/** Whether any sensor has been heard of. */
export const hasToy = ({ board: { online, contact, tray, cavities } }: TableState) =>
  (online ?? contact ?? tray) !== null || Object.keys(cavities).length > 0;

export function toyStatus({ texts, state, open }: Screen) {
  const status = state.board.online === false ? "offline" : hasToy(state) ? "connected" : "none";
  return html`<p class="toy-status ${status}">
    <span role="status">${texts.say(`toy.${status}`)}</span>
    <button type="button" class="button" @click=${() => open("toy")}>${texts.say("dialog.toy")}</button>
  </p>`;
}
