import { clip, printable } from "../../core/words.js";
import { redactText } from "../screening/redact.js";
import type { TestName } from "./run.js";

const MAX_LENGTH = 120;

/** Words from a command or its output, fit to keep and to show. They are searched for secrets in one pass. */
export async function redactWords(texts: readonly string[]): Promise<string[]> {
  if (texts.length === 0) return [];
  const lines = (await redactText(texts.map(printable).join("\n"))).split("\n");
  // A secret that spans several of them has joined their lines.
  return texts.map((_, at) =>
    lines.length === texts.length ? clip(lines[at] ?? "", MAX_LENGTH) : "[secret]",
  );
}

export async function redactNames(tests: readonly TestName[]): Promise<TestName[]> {
  const words = await redactWords(tests.flatMap(({ name = "", file = "" }) => [name, file]));
  return tests.map((_, at) => ({ name: words[2 * at] || undefined, file: words[2 * at + 1] || undefined }));
}
