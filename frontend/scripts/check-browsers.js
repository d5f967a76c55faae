// Keeps the card within what the oldest browsers can do.
import { OLDEST, OPTIONAL } from "./browsers.js";
import { bundle } from "./bundle.js";
import { tooNew } from "./compatibility.js";

const browsers = Object.entries(OLDEST)
  .map((it) => it.join(" "))
  .join(", ");
const { files } = await bundle();
for (const [name, file] of tooNew(files)) {
  if (name in OPTIONAL || name.split(": ")[0] in OPTIONAL) continue;
  console.error(`${file}: "${name}" is missing in one of ${browsers}.`);
  process.exitCode = 1;
}
if (process.exitCode)
  console.error("Do without it, or give it a fallback and list it in scripts/browsers.js.");
else console.log(`Checked ${files.size} files for ${browsers}.`);
