import { describe, expect, test } from "vitest";
import { memorySnapshot } from "../../src/core/memory-snapshot.js";
import { CONFIG_PATH } from "../../src/engine/config/config-schema.js";
import { checkChanges } from "../../src/engine/gate/changes.js";
import { checkFiles } from "../../src/engine/gate/files.js";
import { Policy } from "../../src/engine/policy/policy.js";
import { wallSeconds } from "../../src/local/load.js";
import { timerFor } from "../../src/local/timer.js";

/** A busy machine must not fail a rule's test. To test a deadline, pass `impatient` as the `timer`. */
export const untimed = {
  now: () => 0,
  watchLoad: () => () => 1,
  within: (_, task) => task((stretch) => stretch()),
};

const byTheWallClock = timerFor({ now: wallSeconds, watchLoad: untimed.watchLoad });

/** Interrupts work at a limit of under a second, however busy the machine is. Longer limits never run out. */
export const impatient = {
  ...untimed,
  within: (seconds, task) => (seconds < 1 ? byTheWallClock : untimed).within(seconds, task),
};

/**
 * Checks one document in a repository held in memory, and returns its result.
 * `base` (its earlier text) or `baseFiles` (default: `files`) make it a change since a merge base.
 * `previousPath` makes it a rename, and `changes` lists what else differs. Without `kind`, the path decides.
 */
export async function check(text, options = {}) {
  const {
    kind,
    path = "note.md",
    files = {},
    config,
    base,
    baseFiles,
    previousPath,
    author,
    changes: others = [],
    ...around
  } = options;
  const configFile = config === undefined ? {} : { [CONFIG_PATH]: config };
  const head = memorySnapshot({ ...files, ...configFile, [path]: text });
  const pullRequest = author === undefined ? undefined : { author, branch: "topic" };
  const surroundings = { head, timer: untimed, pullRequest, ...around };
  const only = [{ path, kind, named: true }];
  if (base === undefined && baseFiles === undefined) {
    return (await checkFiles(surroundings, await Policy.load(head, surroundings.timer), only)).files[0];
  }
  const mergeBase = memorySnapshot({
    ...(baseFiles ?? files),
    ...configFile,
    ...(base !== undefined && { [path]: base }),
  });
  const status = base === undefined ? "added" : "modified";
  const changes = [previousPath ? { path, previousPath, status: "renamed" } : { path, status }, ...others];
  const { verdict } = await checkChanges(
    { ...surroundings, mergeBase, policySource: mergeBase, changes },
    { only },
  );
  if (verdict.error) throw new Error(verdict.error);
  return verdict.files[0];
}

/** Each case is `{ name, text, expected, ...options }`; `expected` lists that rule's findings, each in part. */
export function testRule(id, defaults, cases) {
  describe(id, () => {
    test.each(cases)("$name", async ({ name: _name, text, expected, ...options }) => {
      const { findings } = await check(text, { ...defaults, ...options });
      expect(findings.filter(({ rule }) => rule === id)).toMatchObject(expected);
    });
  });
}

/** Matches any string that holds `text`. */
export const holding = (text) => expect.stringContaining(text);
