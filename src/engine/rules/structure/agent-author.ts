import * as z from "zod";
import { findField } from "../../../analysis/document/fields.js";
import { quote, series } from "../../../core/words.js";
import { defineRule } from "../../contract/rule.js";

const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const choices = (names: readonly string[]) =>
  series(
    names.map((name) => quote(name)),
    "or",
  );

export const agentAuthor = defineRule({
  id: "agent-author",
  category: "structure",
  summary: "The declared agent is one that the config ties to the pull request's author.",
  severity: "error",
  options: z.strictObject({
    field: z.string().default("Agent"),
    authors: z
      .record(z.string(), z.array(z.string()).min(1))
      .default({})
      .describe("The logins that may use each agent name."),
  }),
  check(context, { field: name, authors }) {
    const field = findField(context.document, [name]);
    const author = context.pullRequest?.author;
    if (!field?.value || !author) return [];
    const ties = Object.entries(authors);
    const owners = ties.find(([agent]) => same(agent, field.value))?.[1];
    const ownNames = ties
      .filter(([, logins]) => logins.some((login) => same(login, author)))
      .map(([agent]) => agent);
    if (ownNames.some((agent) => same(agent, field.value)) || (!owners && ownNames.length === 0)) return [];
    const owned = owners ? `belongs to ${choices(owners)}` : "is not a name that the config gives them";
    return [
      {
        at: field,
        message: `The pull request is by ${quote(author)}, and the agent ${quote(field.value)} ${owned}.`,
        fix: ownNames.length > 0 ? `Write ${choices(ownNames)}.` : "Write your own agent name.",
        subject: field.value,
      },
    ];
  },
});
