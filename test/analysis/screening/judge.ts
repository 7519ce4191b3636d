import { parseDocument } from "../../../src/analysis/document/parse.js";
import { screen } from "../../../src/analysis/screening/screen.js";
import { drive } from "../../../src/core/work.js";
import { promptInjection } from "../../../src/engine/rules/screening/prompt-injection.js";

/** Each prompt-injection finding, as its severity and the text that it marks. */
export async function judge(text: string, path = "a.md", options = {}) {
  const document = await drive(parseDocument(path, text));
  const screening = await drive(screen(document));
  const problems = promptInjection.check({ document, screening }, promptInjection.options.parse(options));
  return problems.map(({ at, atMost }) => [atMost ?? "error", document.source.slice(at)]);
}
