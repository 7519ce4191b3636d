import * as z from "zod";

const hooks = z.strictObject({
  base: z
    .string()
    .min(1)
    .optional()
    .describe("The branch that work is merged into. Unset, it is `origin/HEAD`, `main` or `master`."),
  audit: z.boolean().default(false).describe("Whether hooks and `retry` write the local audit log."),
  messages: z
    .enum(["off", "note", "send-back"])
    .default("send-back")
    .describe("What a contradicted claim in an agent's answer leads to. `note` only tells the user."),
});

/** Top-level config keys for agents' hooks and the local audit log. */
export const agentSettings = { hooks: hooks.prefault({}) };
