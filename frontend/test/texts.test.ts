import assert from "node:assert/strict";
import { test } from "node:test";
import german from "../../custom_components/operation/language/de/card.json";
import { ailments } from "../../custom_components/operation/language/de/common.json";
import french from "../../custom_components/operation/language/fr/card.json";
import { Texts } from "../src/texts";

const [en, de, fr] = [new Texts(), new Texts("de", german, ailments), new Texts("fr", french)];
const plain = (text) => text.replace(/\s/g, " ");

test("each language has its own plurals", () => {
  assert.equal(en.say("fame.wins", { count: 0 }), "0 wins");
  assert.equal(en.say("fame.wins", { count: 1 }), "1 win");
  assert.equal(fr.say("fame.wins", { count: 0 }), "0 victoire");
  assert.equal(plain(fr.say("fame.wins", { count: 1e6 })), "1 000 000 victoires");
});

test("money is written as the language writes it", () => {
  assert.equal(en.money(1000, "$"), "$1,000");
  assert.equal(plain(de.money(1000, "$")), "1.000 $");
  assert.equal(plain(fr.money(1000, "€")), "1 000 €");
  assert.equal(plain(de.money(1000, "Taler")), "1.000 Taler");
});

test("a name is never read as a placeholder", () => {
  assert.equal(en.say("moment.success", { name: "{fee} $&", fee: "$5" }), "{fee} $& earns $5");
});

test("only built-in names are translated", () => {
  assert.equal(de.ailment({ id: "wish_bone", name: "Wish Bone" }), "Wunschknochen");
  assert.equal(de.ailment({ id: "wish_bone", name: "Lucky Bone" }), "Lucky Bone");
  assert.equal(de.ailment({ id: "flu", name: "Flu" }), "Flu");
});
