import * as z from "zod";
import { DEFAULT_LIMITS } from "../breaker/state.js";

const MAX_STRIKES = 50;

const strikes = (least: number, name: keyof typeof DEFAULT_LIMITS) =>
  z.int().min(least).max(MAX_STRIKES).default(DEFAULT_LIMITS[name]);

// These are the only text that a comment mentions live, so nothing else may fit the pattern.
const account = z.string().regex(/^@?[A-Za-z0-9][\w-]*$/, "Expected a login, such as `octocat`.");
const accountOrTeam = z
  .string()
  .regex(/^@?[A-Za-z0-9][\w-]*(\/[\w.-]+)?$/, "Expected a login or a team, such as `acme/reviewers`.");

const names = z.array(z.string().min(1)).default([]);

const breaker = z.strictObject({
  "escalate-after": strikes(1, "escalate-after").describe(
    "The strike that labels the pull request and tells the owners.",
  ),
  "open-after": strikes(1, "open-after").describe("The strike that opens the breaker."),
  "same-errors": strikes(2, "same-errors").describe("This many strikes with the same errors open it sooner."),
  owners: z.array(accountOrTeam).max(20).default([]).describe("People and teams to mention on escalation."),
  agents: z
    .strictObject({
      logins: names.describe("Authors, such as `my-agent[bot]`."),
      branches: names.describe("Globs of head branches."),
      labels: names.describe("Labels on the pull request."),
    })
    .optional()
    .describe(
      "Count only pull requests that match one of these, drafts included. Unset, all count but the drafts that no well-known agent opened.",
    ),
  commands: z
    .strictObject({
      from: z
        .array(account)
        .optional()
        .describe("Only these people may command. They still need write permission."),
      "allow-author": z.boolean().default(true).describe("Whether a pull request's own author may command."),
    })
    .prefault({}),
  nudge: account.optional().describe("An agent to mention in a new comment at each strike."),
});

const descriptions = z.strictObject({
  check: z
    .enum(["agents", "all", "off"])
    .default("agents")
    .describe("Whose pull requests have their description checked."),
  block: z.boolean().default(false).describe("Whether an error in a description fails the check."),
});

/** Top-level config keys that steer the pull request flow. */
export const pullRequestSettings = {
  breaker: breaker.prefault({}),
  descriptions: descriptions.prefault({}),
  runner: z
    .enum(["action", "app", "both"])
    .optional()
    .describe("What is installed. Unset, whichever runs does the whole job."),
};
