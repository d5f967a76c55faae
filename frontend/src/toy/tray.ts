import { html } from "lit";

/** A dish beside the patient, with a star in it while the tray signals. */
export const trayPicture = (full: boolean) =>
  html`<svg class="tray ${full ? "full" : ""}" viewBox="0 0 100 70" aria-hidden="true">
    <path class="dish" d="M5 36q3 28 45 28t45-28" />
    <ellipse class="dish" cx="50" cy="36" rx="45" ry="14" />
    <path class="landed" d="M50 5l7 14 15 2-11 11 3 15-14-7-14 7 3-15-11-11 15-2Z" />
  </svg>`;
