import { html } from "lit";
import { property, state } from "lit/decorators.js";
import { LAYOUTS, type CardConfig } from "./card";
import { fire, type HomeAssistant } from "../table/home-assistant";
import { TranslatedElement } from "../table/table-element";

type Field = { name: "device_id" | "layout" };

/** The card's visual editor. */
export class Editor extends TranslatedElement {
  @state() private config?: CardConfig;
  @property({ attribute: false }) hass?: HomeAssistant;

  setConfig(config: CardConfig) {
    this.config = config;
  }

  protected override scheduleUpdate() {
    this.language = this.hass?.language ?? "en";
    return super.scheduleUpdate();
  }

  override render() {
    const { texts } = this;
    const layouts = LAYOUTS.map((value) => ({ value, label: texts.say(`editor.layout.${value}`) }));
    return html`<ha-form
      .hass=${this.hass}
      .data=${{ layout: "full", ...this.config }}
      .schema=${[
        { name: "layout", required: true, selector: { select: { mode: "list", options: layouts } } },
        { name: "device_id", selector: { device: { filter: { integration: "operation" } } } },
      ]}
      .computeLabel=${({ name }: Field) => texts.say(`editor.${name}`)}
      .computeHelper=${({ name }: Field) => (name === "device_id" ? texts.say("editor.device_id.hint") : "")}
      @value-changed=${(event: CustomEvent) => fire(this, "config-changed", { config: event.detail.value })}
    ></ha-form>`;
  }
}
