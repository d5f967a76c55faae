/** Small controls, shared by all views. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { icon, type IconName } from "../art/icons";

export const button = (label: string, symbol: IconName, onClick: () => unknown, look = "", enabled = true) =>
  html`<button type="button" class="button ${look}" ?disabled=${!enabled} @click=${onClick}>
    ${icon(symbol)}<span>${label}</span>
  </button>`;

/** With `pressed` it is a switch, struck out while off. */
export const iconButton = (label: string, symbol: IconName, onClick: () => unknown, pressed?: boolean) =>
  html`<button
    type="button"
    class="round"
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    @click=${onClick}
  >
    ${icon(symbol, pressed === false)}
  </button>`;

export const toggle = (
  label: string,
  symbol: IconName,
  pressed: boolean,
  owner: string,
  onChange: (on: boolean) => unknown,
) =>
  html`<button
    type="button"
    class="toggle"
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed}
    data-means=${owner}
    @click=${() => onChange(!pressed)}
  >
    ${icon(symbol)}<span>${label}</span>
  </button>`;

export type Option<Value> = [value: Value, label: string, symbol?: IconName];

/** Radio buttons, drawn as a row of tiles. */
export const choice = <Value>(
  legend: string,
  options: Option<Value>[],
  chosen: Value,
  onChange: (value: Value) => unknown,
  look = "",
) =>
  html`<fieldset class="choice ${look}">
    <legend>${legend}</legend>
    <div class=${options.length > 2 ? "many" : ""}>
      ${options.map(
        ([value, label, symbol]) =>
          html`<label class=${value === chosen ? "chosen" : ""}>
            <input
              type="radio"
              name=${legend}
              .checked=${live(value === chosen)}
              @change=${() => onChange(value)}
            />
            ${symbol ? icon(symbol) : ""}<span>${label}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;

/** A player's name. A long one wraps in smaller letters rather than being cut off. */
export const playerName = (name: string) =>
  html`<bdi class="name ${name.length > 9 ? "long" : ""}" title=${name}>${name}</bdi>`;

export const valueOf = (event: Event) => (event.target as HTMLInputElement).value;
