import assert from "node:assert/strict";
import { test } from "node:test";
import { same } from "../../tests/bridge/fixtures/names.json";
import { nameKey } from "../src/shared/names";

test("the card tells players apart as the bridge does", () => {
  const keys = same.map((spellings) => [...new Set(spellings.map(nameKey))]);
  for (const ofOnePlayer of keys) assert.equal(ofOnePlayer.length, 1, JSON.stringify(ofOnePlayer));
  assert.equal(new Set(keys.flat()).size, same.length);
});
