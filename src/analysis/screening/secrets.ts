import { secretList } from "virtual:screening";
import type { Span } from "../../core/source.js";
import { once, type Work } from "../../core/work.js";
import { folded, unescaped } from "./normalise.js";
import { joinOverlaps, viewOf } from "./view.js";

export interface Secret extends Span {
  /** What sort of credential it is, such as "a GitHub token". */
  name: string;
}

const secretlint = once(() => import("./secretlint.js"));

const SIGNS = new RegExp(
  Object.values(secretList.secretlint)
    .map(({ sign }) => sign)
    .join("|"),
  "i",
);
// Chinese, Japanese and Korean put no space before a token, and the preset wants no letter there.
const UNSPACED_SCRIPT = /[\u3040-\u9FFF\uAC00-\uD7AF]/g;
/** Markdown's `_emphasis_` would make a token part of a longer word. */
const UNDERSCORED = /(?<!\S)(_{1,2})([^\s_]\S{18,2000}?)\1(?!\w)/g;
const PATTERNS = secretList.patterns.map((entry) => ({
  ...entry,
  pattern: new RegExp(entry.pattern, entry.ignoreCase ? "dgi" : "dg"),
}));
const PLACEHOLDER = new RegExp(secretList.placeholders.join("|"));
const PLACEHOLDER_WORD = new RegExp(
  secretList.placeholderWords.toSorted((a, b) => b.length - a.length).join("|"),
  "gi",
);
const VARIABLE = /^[$%:]\w+%?$|\$[A-Z_]{2}|\$[{(]|^[#%]?[<[{(].*[>\]})]s?$|^[A-Z]+(?:_[A-Z]+)+$/;
const URL_PASSWORD = /^([\w+:]*:\/\/([^:/]*):)([^@/]+)@([\w.[\]-]*)/;
const LOCAL_HOST = /^(?:[\w[-]*|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal)\.?$/;

const isMixed = (value: string) => /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);

/** A made-up value often walks the alphabet, as `aB3dEf7gHiJk` does. */
function walksAlphabet(value: string): boolean {
  const letters = Array.from(value.toLowerCase().replace(/[^a-z]/g, ""), (letter) => letter.charCodeAt(0));
  const steps = letters.slice(1).map((letter, at) => letter - (letters[at] ?? 0));
  const walked = steps.filter((step) => step === 1 || step === 2).length;
  return walked >= 8 && walked >= steps.length * 0.75;
}

/** Generated text keeps changing between letter cases and digits; names and paths are mostly words. */
function looksRandom(value: string): boolean {
  if (/^(?:sk-(?:or-v1-)?)?(?:[a-f\d]{32}|[a-f\d]{48}|[a-f\d]{64})$/.test(value)) return /[a-f]/.test(value);
  if (walksAlphabet(value)) return false;
  const inWords = value.match(
    /[A-Z]?[a-z]{3,}|(?<![A-Za-z\d])(?:[A-Z]{3,}|[a-f\d]{4,})(?![A-Za-z\d])|[_/.-]/g,
  );
  return isMixed(value) && (inWords ?? []).join("").length < value.length * 0.6;
}

function isRealPassword(password: string, user: string, host: string): boolean {
  if (password.length < 4 || password === user || PLACEHOLDER.test(password) || VARIABLE.test(password)) {
    return false;
  }
  // A port, and then a query or a table's next cell that holds an e-mail address.
  if (/^\d{2,5}[?|]/.test(password)) return false;
  if (!/[a-z\d]{2}/i.test(password.replace(PLACEHOLDER_WORD, "-"))) return false;
  return !LOCAL_HOST.test(host) || (password.length >= 10 && isMixed(password));
}

/** Drops a stand-in, and narrows a URL to its password. */
function confirm(secret: Secret, text: string): Secret[] {
  const value = text.slice(secret.start, secret.end);
  const [, before, user = "", password = "", host = ""] = URL_PASSWORD.exec(value) ?? [];
  if (before !== undefined) {
    const start = secret.start + before.length;
    return isRealPassword(password, user, host) ? [{ ...secret, start, end: start + password.length }] : [];
  }
  // A real key is long enough to hold a marker by chance, so only its start is compared.
  const isStandIn = PLACEHOLDER.test(value.slice(0, 160)) || /^[a-z]+(?:[_-]+[a-z]{1,15}){2,}$/.test(value);
  return isStandIn ? [] : [secret];
}

function matchPatterns(text: string): Secret[] {
  return PATTERNS.flatMap(({ name, pattern, random }) =>
    Array.from(text.matchAll(pattern)).flatMap((match) => {
      if (random && !looksRandom(match[1] ?? match[0])) return [];
      const [start, end] = match.indices?.[1] ?? [match.index, match.index + match[0].length];
      return [{ start, end, name }];
    }),
  );
}

function* matchPreset(text: string): Work<Secret[]> {
  if (!SIGNS.test(text)) return [];
  return (yield* secretlint()).scanWithPreset(text).map(({ start, end, scanner }) => ({
    start,
    end,
    name: secretList.secretlint[scanner]?.name ?? "a credential",
  }));
}

/** In source order, and apart. */
export function* findSecrets(text: string): Work<Secret[]> {
  const spaced = text
    .replace(UNSPACED_SCRIPT, " ")
    .replace(UNDERSCORED, (whole, mark: string, word: string) =>
      word.padStart(word.length + mark.length).padEnd(whole.length),
    );
  const raw = viewOf(spaced);
  const found: Secret[][] = [];
  for (const view of new Set([raw, folded(unescaped(raw))])) {
    const candidates = [...(yield* matchPreset(view.text)), ...matchPatterns(view.text)];
    const secrets = candidates.flatMap((candidate) => confirm(candidate, view.text));
    found.push(secrets.map((secret) => ({ ...secret, ...view.origin(secret) })));
  }
  return joinOverlaps(found.flat());
}
