import { isRecord, valueAt } from "../../core/objects.js";

export type Payload = Record<string, unknown>;

/** The first of `keys` that holds a string. */
export const textAt = (source: unknown, ...keys: string[]): string | undefined =>
  keys.map((key) => valueAt(source, [key])).find((value): value is string => typeof value === "string");

const snakeCase = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function parseObject(json: string): Payload | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isRecord(value) ? value : undefined;
  } catch {
    // The parser's message would repeat the input, which may hold a secret.
    return undefined;
  }
}

/** Fields are spelt as `session_id` or `sessionId`, by vendor and by event. */
export function parsePayload(json: string): Payload {
  // Cursor on Windows can send two byte-order marks.
  const payload = parseObject(json.replace(/^\uFEFF+/, ""));
  if (!payload) throw new Error("Standard input is not the JSON object that an agent sends to a hook.");
  return Object.fromEntries(Object.entries(payload).map(([key, value]) => [snakeCase(key), value]));
}

/** Copilot may send a tool's arguments as JSON in a string, or a patch as it is. */
export function toolInput({ tool_input, tool_args }: Payload): unknown {
  const input = tool_input ?? tool_args;
  return typeof input === "string" ? (parseObject(input) ?? { patch: input }) : input;
}

export const toolResult = ({ tool_response, tool_result, tool_output }: Payload): unknown =>
  tool_response ?? tool_result ?? tool_output;

/** The text that Gemini or Copilot gives its model as a tool's result. */
export function resultText(result: unknown): string | undefined {
  const content = valueAt(result, ["llmContent"]);
  if (Array.isArray(content)) return content.map((part) => textAt(part, "text") ?? "").join("");
  return textAt(result, "llmContent", "textResultForLlm", "text_result_for_llm");
}

export const runsInBackground = (input: unknown): boolean =>
  ["run_in_background", "is_background", "isBackground", "detach"].some(
    (key) => valueAt(input, [key]) === true,
  ) || ["background", "async"].includes(textAt(input, "mode") ?? "");
