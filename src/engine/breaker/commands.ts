import { clip, printable } from "../../core/words.js";
import type { Instruction } from "./events.js";

export const DEFAULT_EXTENSION = 3;
const MAX_EXTENSION = 20;
const MAX_REASON_LENGTH = 200;
const COMMAND = /^ {0,3}\/handoff-gate(?=\s|$)/i;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;

/** The first command on a line of its own. One that is quoted, fenced or hidden is only being talked about. */
export function parseCommand(text: string): Instruction | undefined {
  let closer: string | undefined;
  for (const line of text.replace(/^\uFEFF/, "").split(/\r\n?|\n/)) {
    if (closer === "-->") {
      if (line.includes(closer)) closer = undefined;
    } else if (closer) {
      if (FENCE.exec(line)?.[1]?.startsWith(closer)) closer = undefined;
    } else if (COMMAND.test(line)) {
      return instructionOf(printable(line).trim().split(/\s+/).slice(1));
    } else {
      closer =
        FENCE.exec(line)?.[1] ?? (line.lastIndexOf("<!--") > line.lastIndexOf("-->") ? "-->" : undefined);
    }
  }
  return undefined;
}

function instructionOf([word = "", ...rest]: string[]): Instruction {
  const name = word.toLowerCase().replace(/[.:,]$/, "");
  const reasonFrom = (start: number) => clip(rest.slice(start).join(" "), MAX_REASON_LENGTH);
  const unknown = (reason: string): Instruction => ({ name: "unknown", reason });
  switch (name) {
    case "history":
    case "reset":
    case "halt":
      return { name, reason: reasonFrom(0) };
    case "accept":
      return rest.length > 0 ? { name, reason: reasonFrom(0) } : unknown("`accept` needs a reason");
    case "extend": {
      const [amount = ""] = rest;
      if (!/^[-+]?\d/.test(amount)) return { name, strikes: DEFAULT_EXTENSION, reason: reasonFrom(0) };
      const strikes = Number(amount.replace(/[:,]$/, ""));
      if (Number.isInteger(strikes) && strikes >= 1 && strikes <= MAX_EXTENSION) {
        return { name, strikes, reason: reasonFrom(1) };
      }
      return unknown(`\`extend\` takes a whole number from 1 to ${MAX_EXTENSION}`);
    }
    default:
      return unknown("the commands are `history`, `extend [N]`, `reset`, `accept REASON` and `halt`");
  }
}
