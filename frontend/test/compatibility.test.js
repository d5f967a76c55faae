import assert from "node:assert/strict";
import { test } from "node:test";
import { tooNew } from "../scripts/compatibility.js";

const found = (code) => [...tooNew(new Map([["a.js", code]])).keys()];

test("what an old tablet lacks is found", () => {
  const cases = {
    "css @container": '"@container (min-width:1px){a{color:red}}"',
    "css color-mix()": '"a{--tint:color-mix(in srgb,red,blue)}"',
    "css :has": "x`a:has(b) { color: ${y} }`",
    "css unit cqw": 'x`<p style="width:${y}cqw">`',
    "css grid-template-rows: subgrid": '"a{grid-template-rows:subgrid}"',
    lookbehind: 'new RegExp("(?<=a)b")',
    ".toSorted()": "list.toSorted()",
    "AbortSignal.any": "AbortSignal.any([])",
    "Object.groupBy": "Object.groupBy(a, b)",
    requestIdleCallback: "requestIdleCallback(a)",
  };
  for (const [name, code] of Object.entries(cases)) assert.ok(found(code).includes(name), name);
});

test("what it has is let through", () => {
  assert.deepEqual(found('list.at(-1); new ResizeObserver(a); ":where(a){inset:0;height:100dvh}"'), []);
});
