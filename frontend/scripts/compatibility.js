// Finds what a built file uses and one of the oldest browsers lacks, by MDN's compatibility data.
// esbuild lowers syntax only. There are no types here, so a method is judged by its name.
import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as cssTree from "css-tree";
import { OLDEST } from "./browsers.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isBy = (version, limit) =>
  typeof version === "string" && version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

const works = ({ __compat: { support } }) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [support[browser] ?? []]
      .flat()
      .some(
        (it) =>
          !it.prefix &&
          !it.flags &&
          !it.alternative_name &&
          isBy(it.version_added, oldest) &&
          !isBy(it.version_removed, oldest),
      ),
  );

const children = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");
const descendants = (feature) => children(feature).flatMap((it) => [it, ...descendants(it[1])]);

function byName(entries) {
  const index = new Map();
  for (const [name, feature] of entries) index.set(name, [...(index.get(name) ?? []), feature]);
  return index;
}

const GLOBALS = new Map([...children(api.Window), ...children(api), ...children(javascript.builtins)]);
const MEMBERS = byName([...GLOBALS.values()].flatMap(descendants));
const CSS_FUNCTIONS = byName(descendants(css.types));
const INSTANCES = { navigator: "Navigator", document: "Document", window: "Window", crypto: "Crypto" };

/** Calls `use` with a name and the features that it may stand for. */
function readCss(text, context, use) {
  cssTree.walk(cssTree.parse(text, { context, parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    if (type === "Atrule") use(`css @${name}`, css["at-rules"][name]);
    if (type === "Feature") use(`css (${name})`, css["at-rules"].media[name]);
    if (type === "FeatureRange") use("css range in a query", css["at-rules"].media.range_syntax);
    if (type === "NestingSelector") use("css nesting", css.selectors.nesting);
    if (type.startsWith("Pseudo")) use(`css :${name}`, css.selectors[name]);
    if (type === "Function") use(`css ${name}()`, ...(CSS_FUNCTIONS.get(name) ?? []));
    if (type === "Dimension") {
      use(
        `css unit ${unit}`,
        css.types.length[unit.startsWith("cq") ? "container_query_length_units" : unit],
      );
    }
    const hasPrefixedTwin = (it) => text.includes(`-webkit-${it}:`);
    if (type === "Declaration" && !hasPrefixedTwin(property))
      use(`css ${property}`, css.properties[property]);
    const within = this.declaration?.property;
    if (type === "Identifier" && within && !hasPrefixedTwin(within)) {
      use(`css ${within}: ${name}`, css.properties[within]?.[name]);
    }
  });
}

function readText(text, use) {
  if (/\(\?<[=!]/.test(text)) use("lookbehind", javascript.regular_expressions.lookbehind_assertion);
  for (const [, style] of text.matchAll(/style="([^"]*)"/g)) readCss(style, "declarationList", use);
  if (/\{\s*[\w-]+\s*:/.test(text)) readCss(text, "stylesheet", use);
  if (/<[^>]*\s\??popover\b/.test(text)) use("popover", api.HTMLElement.popover);
}

function readScript(tree, ownNames, use) {
  full(tree, (node) => {
    const { type, name, object, property, callee } = node;
    if (type === "Identifier" && name.length > 3) use(name, GLOBALS.get(name));
    if (type === "MemberExpression" && !node.computed && object.name) {
      const owner = GLOBALS.get(INSTANCES[object.name] ?? object.name);
      use(`${object.name}.${property.name}`, owner?.[`${property.name}_static`] ?? owner?.[property.name]);
    }
    const method = type === "CallExpression" && !callee.computed && callee.property?.name;
    if (method && !ownNames.has(method) && !(callee.object.name in INSTANCES)) {
      use(`.${method}()`, ...(MEMBERS.get(method) ?? []), ...(MEMBERS.get(`${method}_static`) ?? []));
    }
    if (type === "Literal") readText(node.regex?.pattern ?? String(node.value), use);
    if (type === "TemplateLiteral") readText(node.quasis.map(({ value }) => value.raw).join("0"), use);
  });
}

/** Takes each file's text by its name. Returns the name of all that is too new, with its first file. */
export function tooNew(files) {
  const trees = [...files].map(([file, code]) => [
    file,
    parse(code, { ecmaVersion: 2022, sourceType: "module" }),
  ]);
  const ownNames = new Set();
  for (const [, tree] of trees) full(tree, ({ key }) => key?.name && ownNames.add(key.name));
  const found = new Map();
  for (const [file, tree] of trees) {
    readScript(tree, ownNames, (name, ...features) => {
      const known = features.filter((it) => it?.__compat);
      const isPrefixed = /-(webkit|moz)-/.test(name);
      if (known.length && !known.some(works) && !isPrefixed && !found.has(name)) found.set(name, file);
    });
  }
  return found;
}
