import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digest } from "../../../src/core/digest.js";
import { advance, fold } from "../../../src/engine/breaker/fold.js";
import { FRESH } from "../../../src/engine/breaker/state.js";
import { readLedger, writeLedger } from "../../../src/github/marker.js";
import { renderComment } from "../../../src/render/comment/index.js";
import { attempt, command, doc, failures, numbered, play } from "./support.js";

const RUNS = { seed: 1, numRuns: 300 };
const oneOf = fc.constantFrom;

const documents = fc.uniqueArray(
  fc
    .tuple(
      oneOf("A", "B", "C"),
      fc.array(fc.tuple(oneOf("x", "y"), oneOf(undefined, 1, 2)), { maxLength: 2 }),
      fc.record({ path: oneOf("a.md", "b.md"), origin: oneOf("added", "changed", "withdrawn", "other") }),
    )
    .map((parts) => doc(...parts)),
  { selector: ({ path }) => path, maxLength: 2 },
);
const limits = fc.record({
  "escalate-after": oneOf(1, 3),
  "open-after": oneOf(2, 7, 50),
  "same-errors": oneOf(2, 3),
});
const attempts = fc
  .tuple(
    documents,
    fc.record({ limits, counting: oneOf("changes", "changes", "never"), policy: oneOf(undefined, "lax") }),
  )
  .map((parts) => attempt(...parts));
const commands = oneOf("extend", "reset", "accept", "halt", "history").map((name) => command(name));
const powerless = fc.oneof(
  attempts,
  commands.map((each) => ({ ...each, refusal: "no" })),
  oneOf(command("history"), command("unknown"), command("halt")),
);
const histories = fc.array(fc.oneof({ arbitrary: attempts, weight: 5 }, commands), {
  maxLength: 25,
  size: "max",
});

const unpack = (text, version = 1) =>
  readLedger(`Text\r\n\r\n<!-- ledger v${version} ${text} -->\r\nMore`)?.breaker;

test("repeated and reordered events give the same state", () => {
  const shuffled = histories.map(numbered).chain((events) => {
    const twice = [...events, ...events];
    return fc.tuple(fc.constant(events), fc.shuffledSubarray(twice, { minLength: twice.length }));
  });
  fc.assert(
    fc.property(shuffled, ([events, disordered]) => {
      expect(fold(disordered)).toEqual(events.reduce(advance, FRESH));
    }),
    RUNS,
  );
});

test("judging the same documents again adds no strike, whatever was commanded in between", () => {
  fc.assert(
    fc.property(histories, attempts, fc.array(commands, { maxLength: 3 }), (history, last, between) => {
      const steps = [...history, last, ...between];
      const again = { ...last, documents: last.documents.toReversed(), revision: "rebased" };
      expect(play([...steps, again]).strikes).toEqual(play(steps).strikes);
    }),
    RUNS,
  );
});

test("nothing but an authorised command closes an open breaker", () => {
  const opening = oneOf([command("halt")], [command("reset"), ...failures(8)]);
  fc.assert(
    fc.property(histories, opening, fc.array(powerless, { maxLength: 20 }), (history, open, later) => {
      expect(play([...history, ...open, ...later]).status).toBe("open");
    }),
    RUNS,
  );
});

test("a ledger that has been through a comment goes on as if it had not", () => {
  fc.assert(
    fc.property(histories, fc.nat(25), (history, cut) => {
      const events = numbered(history);
      const { breaker } = readLedger(writeLedger(fold(events.slice(0, cut))));
      const checkpoint = { version: 1, type: "checkpoint", id: "c", sequence: breaker.sequence, breaker };
      expect(fold([checkpoint, ...events.slice(cut)])).toEqual(fold(events));
    }),
    RUNS,
  );
});

test("a tampered ledger is refused, or is usable", () => {
  const original = JSON.stringify(play([...failures(4), command("accept"), ...failures(7, 4)]));
  const tampered = fc.tuple(fc.nat(200), fc.jsonValue({ maxDepth: 1 })).map(([target, replacement]) => {
    let index = 0;
    return JSON.stringify(JSON.parse(original, (_, value) => (index++ === target ? replacement : value)));
  });
  const packed = fc.oneof(
    fc.string(),
    tampered.map((json) => deflateRawSync(json).toString("base64")),
  );
  const [next] = numbered(failures(1, 99));
  fc.assert(
    fc.property(packed, (text) => {
      const breaker = advance(unpack(text) ?? FRESH, next);
      const verdict = { verdict: "rejected", mode: "enforce", files: [] };
      expect(renderComment(verdict, { breaker }, 65_000)).toContain("handoff-gate");
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

test("a ledger is read wherever an edit has left it", () => {
  expect(unpack(deflateRawSync(JSON.stringify(FRESH)).toString("base64"))).toEqual(FRESH);
});

test("a ledger that would inflate without end is refused", () => {
  const text = deflateRawSync(JSON.stringify(FRESH) + " ".repeat(5_000_000)).toString("base64");
  expect(unpack(text)).toBeUndefined();
});

test("a later format is not mistaken for damage", () => {
  expect(() => unpack("", 2)).toThrow("newer handoff-gate");
});

test("a huge pull request's ledger fits, and keeps its strikes and the commands that took effect", () => {
  const many = (round) =>
    attempt(
      Array.from({ length: 3000 }, (_, index) =>
        doc(digest([round, index]), [[digest([index, round]), 1]], { path: `${digest(index)}.md` }),
      ),
    );
  const spam = Array.from({ length: 4000 }, (_, index) =>
    index % 2
      ? command("history", { actor: digest(index) })
      : command("reset", { refusal: "no", actor: digest(index) }),
  );
  const ledger = writeLedger(
    play([command("reset", { id: "first" }), ...[1, 2, 3, 4, 5, 6, 7].map(many), ...spam]),
  );
  expect(ledger.length).toBeLessThanOrEqual(24_020);
  const { breaker } = readLedger(ledger);
  expect([breaker.status, breaker.strikes.length, breaker.commands[0].id]).toEqual(["open", 7, "first"]);
  expect(advance(breaker, numbered([command("reset", { id: "first" })])[0]).status).toBe("open");
});
