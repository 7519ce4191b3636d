import pLimit from "p-limit";
import { memorySnapshot } from "../../core/memory-snapshot.js";
import type { RejectedDocument } from "../../core/trace.js";
import type { FileResult, Finding } from "../../core/verdict.js";
import { count, quote } from "../../core/words.js";
import { FREEFORM } from "../policy/kinds.js";
import type { Policy } from "../policy/policy.js";
import { DocumentChecker } from "./document-checker.js";
import { wholeFileFinding } from "./findings.js";
import { readDocument } from "./reading.js";
import type { Surroundings, Target } from "./request.js";
import type { Timed } from "./scene.js";
import { Stopwatch, TotalTimeSpent } from "./stopwatch.js";
import { Waivers } from "./waivers.js";

const FILES_AT_ONCE = 16;
/** A long document can take a hundred megabytes to check, so those go one at a time. */
const LONG_TEXT = 32 * 1024;
const MAX_ROUTING_SECONDS = 10;

export interface GateOptions {
  /** The computing time for all files together. */
  totalSeconds?: number;
  onProgress?: (done: number, total: number) => void;
}

/** Checks a set of files under one policy, and holds each to the limits of size and time. */
export class Gate {
  readonly waivers: Waivers;
  readonly #around: Surroundings;
  readonly #policy: Policy;
  readonly #options: GateOptions;
  readonly #documents: DocumentChecker;
  readonly #oneAtATime = pLimit(1);
  readonly #stopwatch: Stopwatch;

  constructor(around: Surroundings, policy: Policy, options: GateOptions = {}) {
    this.#around = around;
    this.#policy = policy;
    this.#options = options;
    this.#stopwatch = new Stopwatch(around.timer, options.totalSeconds);
    this.waivers = new Waivers(policy);
    this.#documents = new DocumentChecker(around, policy, this.waivers, this.#timed);
  }

  /** What the next attempt is to be compared with. */
  get rejected(): RejectedDocument[] {
    return this.#documents.rejections.documents;
  }

  /** The targets that may be documents, going by their paths. */
  async inScope(targets: readonly Target[]): Promise<Target[]> {
    const { router } = this.#policy;
    const isCandidate = ({ path, previousPath, kind, named }: Target) =>
      kind !== undefined ||
      named ||
      router.covers(path) ||
      (previousPath !== undefined && router.covers(previousPath));
    const found = await this.#around.timer.within(MAX_ROUTING_SECONDS, async (guard) =>
      guard(() => targets.filter(isCandidate)),
    );
    if (!found)
      throw new Error(
        `The config's globs take over ${MAX_ROUTING_SECONDS} seconds to match. Use fewer \`*\` in one name.`,
      );
    return found;
  }

  async check(targets: readonly Target[]): Promise<FileResult[]> {
    const limit = pLimit(FILES_AT_ONCE);
    let done = 0;
    try {
      const results = await limit.map(targets, async (target) => {
        const result = await this.#checkFile(target);
        this.#options.onProgress?.(++done, targets.length);
        // A copy, since a substring keeps the whole of its document in memory.
        return result ? structuredClone(result) : [];
      });
      return results.flat();
    } finally {
      limit.clearQueue();
    }
  }

  /** A result for a file that is refused without being judged. */
  refused({ path, kind }: Target, contentHash: string, finding: Finding): FileResult {
    const name = kind ?? this.#policy.router.route(path, undefined)?.kind ?? FREEFORM;
    return { path, kind: name, tokens: 0, contentHash, findings: [finding], citations: [], claims: [] };
  }

  readonly #timed: Timed = (work) => this.#stopwatch.run(this.#policy.config.limits["file-seconds"], work);

  async #checkFile(target: Target): Promise<FileResult | undefined> {
    const { limits } = this.#policy.config;
    const holder =
      target.text === undefined ? this.#around.head : memorySnapshot({ [target.path]: target.text });
    const reading = await readDocument(holder, target.path, limits["file-bytes"]);
    if (!reading) throw new Error(`There is no file at ${quote(target.path, 300)}.`);
    // A link such as `latest.md` adds no text: its target is judged under its own name.
    if (reading.linked !== undefined && !target.named && this.#policy.router.covers(reading.linked))
      return undefined;
    const refuse = (finding: Finding) => this.refused(target, reading.contentHash, finding);
    if ("refusal" in reading) return refuse(reading.refusal);
    try {
      const check = () => this.#documents.check(target, reading.text, reading.contentHash);
      const result = await (reading.text.length > LONG_TEXT ? this.#oneAtATime(check) : check());
      if (result !== "too-slow") return result;
      const message = `Checking this file takes more than ${count(limits["file-seconds"], "second")}.`;
      return refuse(
        wholeFileFinding(
          "time-limit",
          message,
          "Shorten it, and flatten deeply nested lists, quotes and brackets. If it is small and plain, tell a maintainer: a pattern in the config or a schema is running away.",
        ),
      );
    } catch (error) {
      if (!(error instanceof TotalTimeSpent)) throw error;
      const message = `This file was not reached: the documents together took their ${count(limits["total-seconds"], "second")}.`;
      return refuse(
        wholeFileFinding(
          "time-limit",
          message,
          "Fix the slow documents, or spread them over several pull requests.",
        ),
      );
    }
  }
}
