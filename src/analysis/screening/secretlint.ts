import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Span } from "../../core/source.js";

interface Report {
  /** The values that the scanner would put in its message, the secret among them. */
  message: Record<string, string>;
  range: [number, number];
}

interface Scanner {
  meta: { id: string };
  create(context: object, options: object): { file(source: object): void };
}

const nameOf = ({ meta }: Scanner) => meta.id.replace("@secretlint/secretlint-rule-", "");

// Without the comment filter, a document cannot switch the scanners off.
const scanners = (rules as unknown as Scanner[]).filter((scanner) => nameOf(scanner) !== "filter-comments");

/** The AWS scanner's range starts at the variable's name, and so stops short of the key's end. */
function spanOf({ message, range: [start, end] }: Report, text: string): Span {
  const at = message.KEY ? text.indexOf(message.KEY, start) : -1;
  return at === -1 ? { start, end } : { start: at, end: at + end - start };
}

/**
 * Calls the preset's scanners directly. Secretlint's own runner is asynchronous, so no deadline
 * could stop it, and its profiler keeps every timing mark for the life of the process.
 */
export function scanWithPreset(text: string): (Span & { scanner: string })[] {
  const found: (Span & { scanner: string })[] = [];
  for (const scanner of scanners) {
    const context = {
      createTranslator: () => (_id: string, values: Report["message"]) => values,
      report: (report: Report) => found.push({ ...spanOf(report, text), scanner: nameOf(scanner) }),
    };
    scanner.create(context, {}).file({ content: text, filePath: "document.txt", ext: ".txt" });
  }
  return found;
}
