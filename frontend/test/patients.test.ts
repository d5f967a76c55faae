import assert from "node:assert/strict";
import { test } from "node:test";
import { ailments } from "../../custom_components/operation/language/en/common.json";
import { drawingIds } from "../src/art/pieces";
import { PATIENTS, fetchArt, fetchedArt, ownPiece } from "../src/patients/patients";
import { beatMs, winces } from "../src/patients/pulse";

test("every built-in piece has a drawing, and a sound that no other has", async () => {
  const [bear, ...others] = await Promise.all(PATIENTS.map(fetchArt));
  const drawn = [...drawingIds(), ...others.flatMap(({ pieces }) => Object.keys(pieces))];
  assert.deepEqual(drawn.sort(), Object.keys(ailments).sort());
  const sounds = drawn.map((id) => JSON.stringify(ownPiece(id)?.sound ?? bear!.voice!.piece(id)));
  assert.equal(new Set(sounds).size, drawn.length);
});

test("every patient has room for a toy's pieces, and a voice of their own", async () => {
  const all = await Promise.all(PATIENTS.map(fetchArt));
  for (const { spots } of all) assert.deepEqual(Object.keys(spots).sort(), drawingIds().sort());
  assert.equal(new Set(all.map(({ voice }) => JSON.stringify(voice!.giggle))).size, all.length);
});

test("a bridge that names nobody, or a stranger, gets the bear", async () => {
  const bear = await fetchArt("bear");
  for (const who of [undefined, "unicorn", "constructor"]) assert.equal(fetchedArt(who), bear);
});

test("the heart quickens near the edge, to less than three beats a second", () => {
  assert.ok(beatMs(0) > 2 * beatMs(1) && beatMs(0.5) > beatMs(1) && beatMs(1) > 1000 / 3);
});

test("a trembling hand does not make the face flicker", () => {
  let wincing = false;
  const faces = [0.2, 0.65, 0.75, 0.65, 0.75, 0.5, 0.3].map((near) => (wincing = winces(near, wincing)));
  assert.deepEqual(faces, [false, false, true, true, true, true, false]);
});
