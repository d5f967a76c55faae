// How the source becomes the files that are served.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

export const WWW = new URL("../../custom_components/operation/card/www/", import.meta.url);

const BROWSERS = ["chrome102", "firefox102", "safari15.4"];

/** `import styles from "./x.css"` gives a minified Lit style sheet. */
const litCss = {
  name: "lit-css",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: "css", minify: true, target: BROWSERS };
      const { code } = await transform(await readFile(path, "utf8"), options);
      return { contents: `import {unsafeCSS} from "lit"; export default unsafeCSS(${JSON.stringify(code)})` };
    });
  },
};

/** Minifiers leave templates alone, and much of their size is indentation. */
const unindent = {
  name: "unindent",
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

/** Returns each file's text by its name, and the names of those that are needed at once. */
async function bundleOf(page, source, chunkNames) {
  const entry = `${page}.js`;
  const { outputFiles, metafile } = await build({
    absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
    entryPoints: { [page]: source },
    banner: { js: "// Built from frontend/ by `npm run build`. Do not edit." },
    bundle: true,
    chunkNames,
    format: "esm",
    metafile: true,
    minify: true,
    outdir: fileURLToPath(WWW),
    plugins: [litCss, unindent],
    splitting: true,
    target: BROWSERS,
    write: false,
  });
  const firstLoad = new Set([entry]);
  const imports = new Map(Object.entries(metafile.outputs).map(([path, it]) => [basename(path), it.imports]));
  for (const name of firstLoad) {
    for (const { path, kind } of imports.get(name)) {
      // The card's own import() only waits for Home Assistant to start.
      if (kind === "import-statement" || name === "operation.js") firstLoad.add(basename(path));
    }
  }
  return { files: new Map(outputFiles.map(({ path, text }) => [basename(path), text])), firstLoad };
}

/** The guests' page is built apart, since sharing chunks would cut the card's first load into crumbs. */
export async function bundle() {
  const card = await bundleOf("operation", "src/index.ts", "[name]-[hash]");
  const guest = await bundleOf("guest", "src/guest/index.ts", "guest-[name]-[hash]");
  return { files: new Map([...card.files, ...guest.files]), firstLoad: card.firstLoad };
}
