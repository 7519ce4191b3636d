// Replays public conversations to the hooks. docs/test-claims.md gives the method.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { replayAnswers } from "./accuracy/conversations/answers.js";
import { replayTestClaims } from "./accuracy/conversations/test-claims.js";
import { conversationsIn } from "./accuracy/conversations/transcripts.js";

const USAGE = "Usage: node scripts/accuracy-answers.js CLONE [--held-out] [--only tests|citations] [--list]";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    "held-out": { type: "boolean", default: false },
    only: { type: "string" },
    list: { type: "boolean" },
  },
});
const replays = Object.entries({ tests: replayTestClaims, citations: replayAnswers }).filter(
  ([name]) => name === (values.only ?? name),
);
if (positionals[0] === undefined || replays.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const clone = resolve(positionals[0]);
const conversations = conversationsIn(clone).filter(({ isHeldOut }) => isHeldOut === values["held-out"]);
const totals = new Map([["Conversations", conversations.length]]);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "handoff-gate-accuracy-")));
try {
  for (const [name, replay] of replays) {
    for (const conversation of conversations) {
      await replay(clone, conversation, join(scratch, name), (measure, detail) => {
        totals.set(measure, (totals.get(measure) ?? 0) + 1);
        if (values.list && detail) console.log(`## ${measure}: ${conversation.id}\n${detail}\n`);
      });
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
for (const [measure, total] of totals) console.log(`${measure}: ${total}`);
