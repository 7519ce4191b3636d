import claimWords from "virtual:claims";
import words from "virtual:tests/wording";
import type { Block, Document, Markdown, Row, Section } from "../../../core/document.js";
import { remember } from "../../../core/objects.js";
import { spanAt } from "../../../core/source.js";
import { anyOf, findPhrase } from "../../document/phrases.js";
import { blanked } from "../../document/prose.js";
import type { Runners } from "../../test-output/settings.js";
import { columnsOf } from "../rows.js";
import { finishedAt, isUnfinishedAt, statementsOf } from "../statements.js";
import { sectionAt, settingOf } from "../titles.js";
import type { TestClaim } from "./claim.js";
import { admitsFailure, claimsIn } from "./sentence.js";
import { scopeOfCode } from "./subject.js";
import { isAmong, proseOf, sentencesOf, type Token } from "./tokens.js";

const MAY_CLAIM = new RegExp(
  String.raw`\b${anyOf([...words.verbs, "successfully", "failures", "failing"])}\b|\d/\d`,
  "i",
);
const MAX_LEAD_IN_LENGTH = 80;

const isGoal = (title: string): boolean => findPhrase(title, words["goal-titles"]) !== null;

const goalSections = new WeakMap<Section, boolean>();

/** A document's own title names its feature, so it sets no goal. */
const isUnderGoal = (section: Section | undefined): boolean =>
  section !== undefined &&
  remember(
    goalSections,
    section,
    () => (section.heading.depth > 1 && isGoal(section.heading.title)) || isUnderGoal(section.parent),
  );

/** The blocks in a list that a line such as "Done when:" leads into. */
function underGoalLeadIns({ source }: Document, blocks: readonly Block[]): Set<Block> {
  const under = new Set<Block>();
  let leadIn: Block | undefined;
  for (const block of blocks) {
    if (leadIn && block.item && block.start < (leadIn.item?.end ?? Infinity)) {
      under.add(block);
      continue;
    }
    const line =
      source
        .slice({ start: Math.max(block.start, block.end - MAX_LEAD_IN_LENGTH), end: block.end })
        .split(/\n|\. /)
        .at(-1) ?? "";
    const leads = block.type === "paragraph" && /(?::\**|\*\*)$/.test(line.trim());
    leadIn = leads && (isGoal(line) || findPhrase(line, claimWords["future-words"])) ? block : undefined;
  }
  return under;
}

/** A row that is marked as passing, and has a cell that is only a test or a test command. */
function claimOfRow({ source }: Document, { cells }: Row, runners: Runners): TestClaim[] {
  for (const cell of cells.slice(0, 2)) {
    const scope = scopeOfCode(source.slice(cell).replace(/^`([^`]*)`$/, "$1"), runners);
    const isCode = /^`[^`]*`$|^\S+$/.test(source.slice(cell));
    if (isCode && (scope?.type === "test" || scope?.type === "command"))
      return [{ ...cell, scope, saysAll: true, admitsFailures: false }];
  }
  return [];
}

function inBlock(document: Document, { comments }: Markdown, block: Block, runners: Runners): TestClaim[] {
  const isTicked = finishedAt(document, block.start) !== undefined;
  // What a column such as "Expected" or "Before" holds is not how things are.
  const others =
    block.type === "row" && block.header
      ? columnsOf(block.header, document.source).flatMap(
          (column, at) => (column === "other" && block.cells[at]) || [],
        )
      : [];
  const text = blanked(document, block, comments, others).replace(/^\[x\]/i, "   ");
  const claims = MAY_CLAIM.test(text)
    ? sentencesOf(text, block.start).flatMap((tokens) => claimsIn(tokens, runners, isTicked))
    : [];
  return claims.length === 0 && isTicked && block.type === "row"
    ? claimOfRow(document, block, runners)
    : claims;
}

function inMarkdown(document: Document, markdown: Markdown, runners: Runners, isPlan: boolean): TestClaim[] {
  const goals = underGoalLeadIns(document, markdown.blocks);
  const reports = (block: Block): boolean => {
    const isText =
      block.type === "paragraph" ||
      block.type === "heading" ||
      (block.type === "row" && block.header !== undefined);
    if (!isText || block.quoted || isUnfinishedAt(document, block.start)) return false;
    if (finishedAt(document, block.start)) return true;
    const marked = spanAt(statementsOf(document), block.start)?.type;
    if (marked === "failed-row") return false;
    if (marked === "ticked-task" && !isPlan) return true;
    const section = sectionAt(markdown.sections, block.start);
    return !goals.has(block) && (isPlan ? settingOf(section).isRecord : !isUnderGoal(section));
  };
  return markdown.blocks.filter(reports).flatMap((block) => inBlock(document, markdown, block, runners));
}

function inData({ data, source }: Document, runners: Runners): TestClaim[] {
  return (data?.strings ?? []).flatMap((string) => {
    const keys = string.path.filter((key) => typeof key === "string").map((key) => key.toLowerCase());
    if (
      !words["report-keys"].includes(keys.at(-1) ?? "") ||
      keys.some((key) => isGoal(key.replace(/[_-]/g, " ")))
    )
      return [];
    // The quotes around a value are not a quotation.
    const text = source.slice(string).replace(/^["']|["']$/g, " ");
    return sentencesOf(text, string.start).flatMap((tokens) => claimsIn(tokens, runners, false));
  });
}

/** A document's claims that tests pass, in source order. A plan makes them only in what it marks as done. */
export function findTestClaims(document: Document, runners: Runners, isPlan: boolean): TestClaim[] {
  const { markdown } = document;
  return [
    ...(isPlan ? [] : inData(document, runners)),
    ...(markdown ? inMarkdown(document, markdown, runners, isPlan) : []),
  ];
}

/** Whether a document says anywhere that some tests fail now, as in "2 older tests still fail". */
export function admitsFailingTests({ source }: Document): boolean {
  const countsTests = (token: Token) =>
    token.type === "number" || isAmong(token, [...words.singulars, ...words.plurals]);
  return sentencesOf(source.text, 0).some(
    (tokens) =>
      admitsFailure(tokens) && tokens.some(countsTests) && findPhrase(proseOf(tokens), words.lasting),
  );
}
