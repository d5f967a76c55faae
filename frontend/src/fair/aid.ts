/** What an even match gave each player, for all to see. */
import { html } from "lit";
import { icon, seatBadge, type IconName } from "../art/icons";
import type { Player } from "../contract";
import type { View } from "../table/screen";

type Gift = [symbol: IconName, amount: string, words: string];

function giftsOf({ texts }: View, { aid }: Player) {
  const gifts: Gift[] = [];
  if (aid?.touches)
    gifts.push(["shield", `+${aid.touches}`, texts.say("even.touches", { count: aid.touches })]);
  if (aid?.seconds) gifts.push(["clock", `+${texts.seconds(aid.seconds)}`, texts.say("even.time")]);
  if (aid?.width) gifts.push(["wide", `+${texts.percent(aid.width / 100)}`, texts.say("even.width")]);
  return gifts;
}

const pictures = (gifts: Gift[]) =>
  gifts.map(
    ([symbol, amount, words]) =>
      html`<span class="gift" role="img" title=${words} aria-label=${words}>${icon(symbol)}${amount}</span>`,
  );

/** For a player's row of the scores, all through the game. */
export function aidOf(view: View, player: Player) {
  const gifts = giftsOf(view, player);
  return gifts.length ? html`<span class="gifts">${pictures(gifts)}</span>` : "";
}

/** Shown over the patient until the first try begins. */
export function evenMatch(view: View) {
  const { texts, state } = view;
  const { players, calls, phase } = state;
  if (calls.length || phase !== "ready" || !players.some(({ aid }) => aid)) return "";
  const helped = players.filter((player) => giftsOf(view, player).length);
  return html`<section class="even-match">
    <h3>${icon("scales")}${texts.say(helped.length ? "even.title" : "even.level")}</h3>
    ${helped.map((player) => {
      const gifts = giftsOf(view, player);
      const sentence = texts.say("even.gets", {
        name: player.name,
        help: texts.list(gifts.map((it) => it[2])),
      });
      return html`<div>
        ${seatBadge(player.seat)}<span class="gifts">${pictures(gifts)}</span>
        <p class=${helped.length > 2 ? "unseen" : ""}>${sentence}</p>
      </div>`;
    })}
  </section>`;
}
