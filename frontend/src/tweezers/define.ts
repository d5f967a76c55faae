/** The tweezers as a chunk of the card: loading it defines the element. */
import { css, nothing } from "lit";
import { Tweezers } from "./tweezers";

if (!customElements.get("operation-tweezers")) customElements.define("operation-tweezers", Tweezers);

export const view = () => nothing;
export const styles = css``;
