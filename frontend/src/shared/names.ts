/** Whether two names are one player, by the table that scripts/generate takes from the bridge. */
import table from "./name-rule.json";

const replaced = (text: string) =>
  table.reduce((sofar, { find, put }) => sofar.replace(new RegExp(find, "gu"), put), text);

// JavaScript has no case folding. A round trip through the capitals joins the same letters.
const folded = (text: string) => text.toLowerCase().toUpperCase().toLowerCase().replace(/ς/g, "σ");

export const nameKey = (name: string) =>
  replaced(folded(replaced(name).normalize("NFKD")).normalize("NFKD"))
    .normalize("NFC")
    .trim();

export const sameName = (a: string, b: string) => nameKey(a) === nameKey(b);
