// Home Assistant may replace `customElements` and `HTMLElement` while it starts, and whatever was
// defined before is lost. So nothing is evaluated, not even Lit, until its own root is defined.
// Cast has no such root, and loads resources late enough.
const started = document.querySelector("home-assistant") && customElements.whenDefined("home-assistant");

void Promise.resolve(started)
  .then(() => import("./elements"))
  .then(({ register }) => register(new URL(import.meta.url)));
