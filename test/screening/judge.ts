import { parseDocument } from "../../src/document/parse.js";
import { promptInjection } from "../../src/rules/screening/prompt-injection.js";
import { screen } from "../../src/screening/screen.js";
import { drive } from "../../src/support/work.js";

/** Each prompt-injection finding, as its severity and the text that it marks. */
export async function judge(text: string, path = "a.md", options = {}) {
  const document = await drive(parseDocument(path, text));
  const screening = await drive(screen(document));
  const problems = promptInjection.check({ document, screening }, promptInjection.options.parse(options));
  return problems.map(({ at, atMost }) => [atMost ?? "error", document.source.slice(at)]);
}
