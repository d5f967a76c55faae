// Keeps every language's keys, placeholders and plural forms in step with English.
import { existsSync, readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../custom_components/operation/language/", import.meta.url);
const file = (language) => new URL(`${language}/card.json`, folder);
const read = (language) => JSON.parse(readFileSync(file(language), "utf8"));
const forms = (text) => (typeof text === "string" ? [text] : Object.values(text));
const placeholders = (form) => [...new Set(form.match(/\{\w+\}/g))].sort().join(" ");

function* faults(language, texts, english) {
  const rules = new Intl.PluralRules(language);
  const categories = new Set(["other", ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
  for (const key of Object.keys(texts)) if (!(key in english)) yield `${key} is not an English key`;
  for (const [key, original] of Object.entries(english)) {
    const text = texts[key];
    if (!text) yield `${key} is missing`;
    else if (typeof text !== typeof original) yield `${key} must have plural forms only if English has`;
    else {
      const expected = placeholders(forms(original).at(-1));
      if (forms(text).some((form) => placeholders(form) !== expected))
        yield `${key} must have the placeholders "${expected}"`;
      if (typeof text !== "string")
        for (const category of categories) if (!text[category]) yield `${key} lacks the form "${category}"`;
    }
  }
}

const english = read("en");
const languages = readdirSync(folder).filter((name) => existsSync(file(name)));
for (const language of languages) {
  for (const fault of faults(language, read(language), english)) {
    console.error(`${language}/card.json: ${fault}`);
    process.exitCode = 1;
  }
}
console.log(`Checked ${Object.keys(english).length} texts in ${languages.length} languages.`);
