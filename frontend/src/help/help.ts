import { html } from "lit";
import { portrait } from "../art/portrait";
import { icon } from "../art/icons";
import { pieceIcon } from "../art/pieces";
import type { Texts } from "../texts";

/** How to play, in pictures and a line each. */
export const help = (texts: Texts) =>
  html`<ol class="steps">
    <li>${pieceIcon({ id: "butterflies", name: "" })}${texts.say("help.turn")}</li>
    <li>${portrait("ouch")}${texts.say("help.edge")}</li>
    <li>${icon("star")}${texts.say("help.specialist")}</li>
    <li>${portrait("happy")}${texts.say("help.win")}</li>
  </ol>`;
