import { wordLists } from "virtual:citations";
import type { Document } from "../../../core/document.js";
import { remember } from "../../../core/objects.js";
import type { Span } from "../../../core/source.js";
import { anyOf } from "../../../core/words.js";
import { finishedAt } from "../../claims/statements.js";
import { nameOf, plainPath } from "../file-names.js";
import { findMentions } from "./find.js";
import { lineAfter, lineBefore } from "./passages.js";
import { titlesOver } from "./proposals.js";
import { ordering } from "./sentences.js";

const OPENERS = String.raw`[\x60*"'[\s:]*$`;
/** Other words may stand before the path, but no other path and no new clause. */
const FEW_WORDS = String.raw`(?:(?!${anyOf(wordLists.sourcePrepositions)} )(?:[\w()'-]+|\x60[\w()<> ]+\x60) ){0,8}`;
const CREATES = new RegExp(`${ordering(wordLists.creates)}[*: ]+${FEW_WORDS}${OPENERS}`, "i");
const ADDS = new RegExp(`${ordering(wordLists.addsFile)}${OPENERS}`, "i");
const PLANS = new RegExp(`${ordering(wordLists.plansFile)}${OPENERS}`, "i");
const CALLED_NEW = new RegExp(String.raw`\b${anyOf(wordLists.callsNew)}${OPENERS}`, "i");
const FORESEES = new RegExp(String.raw`\b${anyOf(wordLists.foresees)}\b`, "i");
const FORESEEN = new RegExp(String.raw`^[\x60*)]{0,3} ${anyOf(wordLists.foreseen)}\b`, "i");
const TO_BE_CREATED = new RegExp(String.raw`^[^\s]{0,20} [(—–-]? ?${anyOf(wordLists.toBeCreated)}\b`, "i");
const MARKED_NEW = new RegExp(
  String.raw`^[^\s]{0,20} ?(?:[([|#—–←:-]|\/\/)[^\w|]{0,4}${anyOf(wordLists.newMarks)}(?! [a-z])\b`,
  "i",
);
const LISTS_NEW = new RegExp(String.raw`\b${anyOf(wordLists.newFileTitles)}\b`, "i");
const REMOVES = new RegExp(String.raw`\b${anyOf(wordLists.removes)}\b`, "i");
const ARRIVES = new RegExp(String.raw`\b${anyOf(wordLists.arrives)}(?: \w+){0,2}${OPENERS}`, "i");
const POINTS_TO_EVIDENCE = new RegExp(String.raw`\b${anyOf(wordLists.pointsToEvidence)}\b`, "i");
const FIXES = new RegExp(String.raw`\b${anyOf(wordLists.fixes)} ${OPENERS}`, "i");
const REVIEW_TAG = new RegExp(String.raw`^\W*(?:x\]\W*)?\[${anyOf(wordLists.reviewTags)}\]`, "i");
const MAX_SPELLINGS = 20;

const clauseBefore = ({ source }: Document, { start }: Span) =>
  lineBefore(source.text, start).split(/[.;] /).at(-1) ?? "";

/** "(new)" and "New files" announce work in a plan, and report it anywhere else. */
function proposes(document: Document, file: Span, isPlan: boolean): boolean {
  if (finishedAt(document, file.start)) return false;
  const [before, after] = [clauseBefore(document, file), lineAfter(document.source.text, file.end)];
  if (CREATES.test(before) || ADDS.test(before) || TO_BE_CREATED.test(after)) return true;
  if (!isPlan) return false;
  return (
    PLANS.test(before) ||
    CALLED_NEW.test(before) ||
    MARKED_NEW.test(after) ||
    (!/\p{L}/u.test(before) && titlesOver(document, file.start).some((title) => LISTS_NEW.test(title)))
  );
}

const proposals = new WeakMap<Document, Map<string, Map<string, string[]>>>();

/** Whether the document says, anywhere, that the file is still to be written. */
export function isProposedFile(path: string, document: Document, isPlan: boolean): boolean {
  const byRole = remember(proposals, document, () => new Map<string, Map<string, string[]>>());
  const byName = remember(byRole, String(isPlan), () => {
    const proposed = new Map<string, string[]>();
    for (const file of findMentions(document).files) {
      const plain = plainPath(file.path).replace(/^\.\//, "");
      const spellings = remember(proposed, nameOf(plain), () => []);
      if (spellings.length < MAX_SPELLINGS && !spellings.includes(plain) && proposes(document, file, isPlan))
        spellings.push(plain);
    }
    return proposed;
  });
  const cited = `/${path.replace(/^\.\//, "")}`;
  return (byName.get(nameOf(path)) ?? []).some(
    (one) => `/${one}`.endsWith(cited) || cited.endsWith(`/${one}`),
  );
}

/** Whether the sentence speaks of the code as it will be: "Afterwards, the guard is at `a.ts:45`". */
export const isForeseen = (document: Document, place: Span): boolean =>
  FORESEES.test(clauseBefore(document, place)) ||
  FORESEEN.test(lineAfter(document.source.text, place.end, 40));

/** "Fix `a.ts:90-93`" gives the place of the fault, and says nothing of what is there now. */
export const isWhatWasFixed = (document: Document, place: Span): boolean =>
  FIXES.test(clauseBefore(document, place));

/** A ticked review finding cites the code that was at fault, which often was never committed. */
export function isSettledFinding(document: Document, place: Span): boolean {
  const task = finishedAt(document, place.start);
  if (task?.type !== "ticked-task") return false;
  return REVIEW_TAG.test(document.source.text.slice(task.start, task.start + 40));
}

/** Whether a ticked task or a verified row says that the place is there now. "Removed `a.ts:3`" does not. */
export function isClaimedAtHead(document: Document, place: Span): boolean {
  if (!finishedAt(document, place.start) || isSettledFinding(document, place)) return false;
  // In "Remove the bug, see `a.ts:3`" the place is evidence, and is not what was removed.
  const before = clauseBefore(document, place).split(POINTS_TO_EVIDENCE).at(-1) ?? "";
  const [after = ""] = lineAfter(document.source.text, place.end, 40).split(/[.;] /);
  return !(REMOVES.test(before) ? !ARRIVES.test(before) : REMOVES.test(after.split(" ", 4).join(" ")));
}
