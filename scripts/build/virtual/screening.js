import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "yaml";

/** @param {string} name */
const readList = (name) =>
  parse(readFileSync(new URL(`../../../rules/screening/${name}.yml`, import.meta.url), "utf8"));

// Unicode does not list these as confusable, yet a reader takes them for Latin letters.
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ";
const NEAR_LETTERS = {
  к: "k",
  м: "m",
  т: "t",
  н: "h",
  п: "n",
  в: "b",
  ε: "e",
  η: "n",
  τ: "t",
  κ: "k",
  ø: "o",
  ł: "l",
};

/** The part of Unicode's confusables that imitates one ASCII letter and that NFKD leaves alone. */
function lookAlikes() {
  const confusables = createRequire(import.meta.url)("unhomoglyph/data.json");
  /** @type {Record<string, string>} */
  const table = { ...NEAR_LETTERS, "‐": "-", "‑": "-", "−": "-", "∕": "/", "⁄": "/", "∼": "~" };
  const letters = [
    ...Object.entries(confusables).map(([from, to]) => [from, to === "rn" ? "m" : to]),
    ...Array.from(SMALL_CAPITALS, (from, index) => [from, String.fromCharCode(97 + index)]),
    // White on black, in circles and in squares; then regional indicators.
    ...[0x1f150, 0x1f170, 0x1f1e6].flatMap((first) =>
      Array.from({ length: 26 }, (_, index) => [
        String.fromCodePoint(first + index),
        String.fromCharCode(97 + index),
      ]),
    ),
  ];
  for (const [from, to] of letters) {
    if (/^[a-z]$/i.test(to) && !/^[ -~]/.test(from.normalize("NFKD"))) table[from] ??= to;
  }
  // Both cases of a letter must fold alike, or a phrase in its own script would depend on case.
  for (const [from, to] of Object.entries(table)) {
    for (const other of [from.toLowerCase(), from.toUpperCase()])
      if (/^[^ -~]$/u.test(other)) table[other] ??= to;
  }
  return table;
}

/** Screening runs before any policy applies, so its lists are built in and need no YAML parser. */
export function generate() {
  const data = {
    lookAlikes: lookAlikes(),
    secretList: readList("secrets"),
    injectionList: readList("injection"),
  };
  return Object.entries(data)
    .map(([name, value]) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(value))});`)
    .join("\n");
}
