import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { encode } from "uqr";

/** Scanners need this many light modules around the code. */
const QUIET_ZONE = 4;

function draw(address: string, label: string) {
  const { size, data } = encode(address, { border: QUIET_ZONE, boostEcc: true });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <rect width=${size} height=${size} rx="2" fill="#fff" />
    <path d=${modules.join("")} fill="#000" shape-rendering="crispEdges" />
  </svg>`;
}

export const qrCode = (address: string, label: string) => guard([address, label], () => draw(address, label));
