import type { Span } from "../../../core/source.js";
import type { Mention } from "../citation.js";
import { DOUBT, type Doubt } from "../doubts.js";
import { hasKnownExtension, isAbsolute, looksLikeFile, nameOf, plainPath } from "../file-names.js";
import { mayHaveOtherOwner } from "./owners.js";
import { inDocument, lineBefore, matchAt, type Passage } from "./passages.js";
import { type Ranges, readRanges } from "./ranges.js";
import { mayBeExample } from "./sentences.js";
import { type Locator, locatorOf, readPermalink } from "./spellings.js";
import { earlierStarts, type Token, tokensOf } from "./tokens.js";

/** A mention, and its place in the passage. */
export interface Sighting extends Span {
  mention: Mention;
}

const STACK_FRAME = /^[\s>]*(?:at (?:\S+ ){0,4}(?:[\w$.<>/]*\()?|File "|from |#\d+ .*|--> )$/;

/** A code span such as `docs/My Notes.md:3` is one path. */
function startOfSpacedPath(text: string, token: Token): number {
  const lead = /`((?:[\w.-]+\/)+[\w-]+ (?:[\w/-]+ ){0,5})$/.exec(lineBefore(text, token.start).slice(-120));
  return token.start - (lead?.[1]?.length ?? 0);
}

function linkTargetAround(text: string, span: Span): string | undefined {
  const target = matchAt(/[^[\]\n]{0,80}\]\(<?([^\s<>]{1,1000}?)>?(?:\)(?![/\w])| ")/y, text, span.end)?.[1];
  return target && /\[[^\]]*$/.test(lineBefore(text, span.start).slice(-80)) ? target : undefined;
}

/** Builds the mention of a path with lines, which may lie in another passage. */
export function mentionOf(passage: Passage, token: Token, form: Mention["form"], lines: Ranges): Mention {
  const { text } = passage;
  const start = token.isUrl ? token.start : startOfSpacedPath(text, token);
  const pathAt = inDocument(passage, { start, end: token.end });
  const starts = token.isUrl ? [] : [...earlierStarts(text, token), token.start];
  return {
    start: Math.min(pathAt.start, lines.start),
    end: Math.max(pathAt.end, lines.end),
    path: text.slice(start, token.end),
    pathAt,
    longerPaths: starts.map((at) => ({ path: text.slice(at, token.end), start: passage.offset(at) })),
    ranges: lines.ranges,
    rangesAt: { start: lines.start, end: lines.end },
    form,
    isRough: lines.isRough,
    label: token.label,
  };
}

function isStackFrame(text: string, token: Token): boolean {
  const before = lineBefore(text, token.start).replace(/(?:file:\/\/|node:|webpack:\/*)$/, "");
  // A sentence can start with "at" or "from" too, so a relative path needs its function's name.
  return (
    STACK_FRAME.test(before) &&
    (/[("]$/.test(before) || isAbsolute(plainPath(token.text)) || text.endsWith("node:", token.start))
  );
}

function doubtOf(
  { text, block }: Passage,
  token: Token,
  locator: Locator,
  topic: string | undefined,
): Doubt | undefined {
  if (block?.type === "code") return DOUBT.codeBlock;
  if (locator.isLoose) return DOUBT.anotherFile;
  if (locator.form !== "prose" || locator.lines.start < token.start) return undefined;
  return mayHaveOtherOwner(text, token, topic) ? DOUBT.anotherFile : undefined;
}

function sight(passage: Passage, token: Token, locator: Locator, topic: string | undefined): Sighting {
  const { text } = passage;
  const { form, lines } = locator;
  const span = { start: Math.min(token.start, lines.start), end: Math.max(token.end, lines.end) };
  const mention = mentionOf(passage, token, form, { ...lines, ...inDocument(passage, lines) });
  return {
    mention: {
      doubt: doubtOf(passage, token, locator, topic),
      fileDoubt: mayBeExample(text, span, token.text) ? DOUBT.example : undefined,
      isStackFrame: isStackFrame(text, token),
      isInString:
        passage.block?.type === "code" &&
        /^["']{2}$/.test(text.charAt(span.start - 1) + text.charAt(span.end)),
      linkTarget: linkTargetAround(text, span),
      ...mention,
      path: text.endsWith("node:", token.start) ? `node:${mention.path}` : mention.path,
    },
    ...span,
  };
}

function sightPermalink(passage: Passage, token: Token): Sighting | undefined {
  const link = readPermalink(passage.text, token);
  if (!link) return undefined;
  const { lines, permalink, path } = link;
  const { mention, ...span } = sight(
    passage,
    { ...token, end: lines.start - 1 },
    { form: "anchor", lines },
    undefined,
  );
  return { ...span, mention: { ...mention, path, permalink } };
}

/** With only a list's punctuation between them, the lines can be no other file's. */
const CHAIN = /^(?::[\dL,–-]+)?`[,;、，]? ?(?:(?:and|or|[/&+]) ?)?`$/;
const MAX_CHAIN_GAP = 60;

/** `` `:40-52` `` continues the path before it. */
function* continuations(passage: Passage, last: Token, from: number, to: number): Generator<Sighting> {
  const { text } = passage;
  let chainEnd = from;
  for (const { index } of text.slice(from, to).matchAll(/(?<=(?:^|[\s(（、，/])`):(?=L?\d)/g)) {
    const lines = readRanges(text, from + index + 1);
    if (!lines || text.charAt(lines.end) !== "`") continue;
    const rangesAt = inDocument(passage, lines);
    const mention = mentionOf(passage, last, "continuation", { ...lines, ...rangesAt });
    const start = passage.offset(from + index);
    const isChained =
      from + index - chainEnd < MAX_CHAIN_GAP && CHAIN.test(text.slice(chainEnd, from + index));
    if (isChained) chainEnd = lines.end;
    const doubt = isChained && passage.block?.type !== "code" ? undefined : DOUBT.anotherFile;
    yield { start: from + index, end: lines.end, mention: { ...mention, start, doubt } };
  }
}

/** A link whose text and target cite the same lines is one citation: the target. */
function repeatsTarget({ mention }: Sighting, next: Sighting | undefined): boolean {
  if (!next || !mention.linkTarget?.includes(next.mention.path)) return false;
  const [shown, target] = [plainPath(mention.path), plainPath(next.mention.path)];
  // With no folder, the text is only a label, and is often shortened.
  const isSameFile = nameOf(shown) === nameOf(target) || !shown.includes("/");
  return isSameFile && String(next.mention.ranges) === String(mention.ranges);
}

/** Glob and template remains, such as the `.ts` of `*.ts` or `{a,b}.ts`, name no one file. */
const isFragment = (text: string, token: Token) =>
  /[*}>]/.test(text.charAt(token.start - 1)) &&
  /^[._-]/.test(token.text) &&
  hasKnownExtension(`x${token.text}`) &&
  !token.text.includes("/") &&
  text.slice(token.start - 2, token.start) !== "**";

/** The citations in a passage, and every token that is spelt like a file. */
export function scan(passage: Passage, topic?: string): { sightings: Sighting[]; files: Token[] } {
  const { text } = passage;
  const sightings: Sighting[] = [];
  const files: Token[] = [];
  let last: { token: Token; end: number; isCited: boolean } | undefined;
  const continueUpTo = (end: number) => {
    if (last?.isCited)
      for (const sighting of continuations(passage, last.token, last.end, end)) sightings.push(sighting);
  };
  for (const token of tokensOf(text)) {
    if (isFragment(text, token) || token.start < (last?.end ?? 0)) continue;
    const isFile = !token.isUrl && looksLikeFile(plainPath(token.text));
    const locator = token.isUrl ? undefined : locatorOf(text, token);
    const isCited = locator !== undefined && (isFile || locator.form !== "prose" || /[./]/.test(token.text));
    if (isFile) continueUpTo(token.start);
    const sighting = token.isUrl
      ? sightPermalink(passage, token)
      : isCited && sight(passage, token, locator, topic);
    if (sighting) sightings.push(sighting);
    if (!isFile) continue;
    files.push(token);
    last = { token, end: token.end, isCited };
  }
  continueUpTo(text.length);
  sightings.sort((a, b) => a.start - b.start);
  return { sightings: sightings.filter((one, index) => !repeatsTarget(one, sightings[index + 1])), files };
}
