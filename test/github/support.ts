import { getOctokit } from "@actions/github";
import { onTestFinished } from "vitest";
import { checkChanges } from "../../src/engine/gate/changes.js";
import { untimed } from "../support/check.js";
import { startGitHub } from "../support/fake-github/index.js";

export const CONFIG = ".github/handoff-gate.yml";
export const REPORT = "reports/qa.md";
export const CITATION_LINE = 14;

export const source = (name) =>
  Array.from({ length: 20 }, (_, line) => `export const ${name}${line} = ${line};\n`).join("");

/** A valid report, if the citations hold. */
export const report = (...citations) => `# Refund audit

**Generated**: 2026-03-04T05:06:07Z
**Agent**: qa-agent
**Task**: Audit the refund path

## Summary

Refunds are rounded twice on their way to the ledger. The second rounding loses a cent on split payments.

## Findings

The amount is rounded in src/pay.ts:3 and again on export.
${citations.map((citation) => `The second rounding is at ${citation} today.`).join("\n")}

## Recommendations

- Remove the second rounding from the export step, and add a test that refunds a payment split across three cards.

## Evidence

- Rounding ∘ export → lost cent: src/pay.ts:3
`;

export const GOOD = { [REPORT]: report("src/pay.ts:7") };

/** Each number gives other content and another error. */
export const bad = (number = 1) => ({ [REPORT]: report(`src/invented${number}.ts:7`) });

export async function setUp({ files = {}, ...options } = {}) {
  const github = await startGitHub(options);
  onTestFinished(() => github.close());
  const repo = github.createRepo("acme/shop", { files: { "src/pay.ts": source("pay"), ...files } });
  repo.grant("maria", "write");
  repo.grant("reed", "read");
  return { github, repo };
}

export const gateComments = (pull) =>
  pull.comments.filter(({ body }) => body.startsWith("<!-- handoff-gate"));

function memoryLedger() {
  const ledgers = new Map();
  const eventsOf = (key) => JSON.parse(ledgers.get(JSON.stringify(key)) ?? "[]");
  return {
    read: async (key) => eventsOf(key),
    async append(key, { event }) {
      const events = eventsOf(key);
      if (events.some(({ id }) => id === event.id) || events.at(-1)?.sequence >= event.sequence) return false;
      ledgers.set(JSON.stringify(key), JSON.stringify([...events, event]));
      return true;
    },
  };
}

/** The flow as the Action or the app would set it up, in this process. */
export function flowFor(runner, github, repo) {
  const app = runner === "app" ? github.createApp({ slug: "gate" }) : undefined;
  const token = app ? app.token(app.install(repo)) : repo.workflowToken();
  return {
    client: getOctokit(token, { baseUrl: github.url }),
    repository: { owner: "acme", repo: "shop" },
    runner,
    login: app ? "gate[bot]" : "github-actions[bot]",
    ledger: app && memoryLedger(),
    judge: checkChanges,
    timer: untimed,
    sleep: async () => {},
  };
}
