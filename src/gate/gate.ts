import pLimit from "p-limit";
import type { Document } from "../document/document.js";
import { parseDocument } from "../document/parse.js";
import { FREEFORM, type Kind } from "../policy/kinds.js";
import type { Policy } from "../policy/policy.js";
import { count, quote } from "../support/words.js";
import { drive, type Guard, type Work } from "../support/work.js";
import { excuseOld } from "./baseline.js";
import { listed, wholeFileFinding } from "./findings.js";
import { type Judged, judge } from "./judge.js";
import { readDocument } from "./reading.js";
import type { Surroundings } from "./request.js";
import { openDocument, sceneOf, type Timed } from "./scene.js";
import type { FileResult, Finding } from "./verdict.js";
import { Waivers } from "./waivers.js";

const FILES_AT_ONCE = 16;
/** A long document can take a hundred megabytes to check, so those go one at a time. */
const LONG_TEXT = 32 * 1024;
const MAX_ROUTING_SECONDS = 10;

export interface Target {
  path: string;
  /** Where it was at the merge base, if it was there. */
  previousPath?: string;
  /** Overrides routing. */
  kind?: string;
  /** Named by the user, so it is `freeform` if no route takes it. */
  named?: boolean;
}

export interface GateOptions {
  /** The computing time for all files together. */
  totalSeconds?: number;
  onProgress?: (done: number, total: number) => void;
}

class TotalTimeSpent extends Error {}

function* given<T>(value: T): Work<T> {
  return value;
}

/** Checks documents under one policy. */
export class Gate {
  readonly waivers: Waivers;
  readonly #around: Surroundings;
  readonly #policy: Policy;
  readonly #options: GateOptions;
  readonly #headScene;
  readonly #baseScene;
  readonly #oneAtATime = pLimit(1);
  #secondsSpent = 0;

  constructor(around: Surroundings, policy: Policy, options: GateOptions = {}) {
    this.#around = around;
    this.#policy = policy;
    this.#options = options;
    this.waivers = new Waivers(policy);
    this.#headScene = sceneOf(around, policy, this.#timed);
    const { mergeBase } = around;
    this.#baseScene =
      mergeBase &&
      sceneOf(
        { ...around, head: mergeBase, mergeBase: undefined, pullRequestHead: undefined },
        policy,
        this.#timed,
      );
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
        return result ?? [];
      });
      return results.flat();
    } finally {
      limit.clearQueue();
    }
  }

  /** A result for a file that is refused without being judged. */
  refused({ path, kind }: Target, contentHash: string, finding: Finding): FileResult {
    const name = kind ?? this.#policy.router.route(path, undefined)?.kind ?? FREEFORM;
    return { path, kind: name, tokens: 0, contentHash, findings: [finding], citations: [] };
  }

  readonly #timed: Timed = (work) => {
    const { timer } = this.#around;
    return timer.within(this.#policy.config.limits["file-seconds"], async (guard) => {
      const metered: Guard = (stretch) => {
        if (this.#secondsSpent > (this.#options.totalSeconds ?? Number.POSITIVE_INFINITY))
          throw new TotalTimeSpent();
        const start = timer.now();
        try {
          return guard(stretch);
        } finally {
          this.#secondsSpent += timer.now() - start;
        }
      };
      return { value: await drive(work(), metered) };
    });
  };

  async #checkFile(target: Target): Promise<FileResult | undefined> {
    const { limits } = this.#policy.config;
    const reading = await readDocument(this.#around.head, target.path, limits["file-bytes"]);
    if (!reading) throw new Error(`There is no file at ${quote(target.path, 300)}.`);
    const refuse = (finding: Finding) => this.refused(target, reading.contentHash, finding);
    if ("refusal" in reading) return refuse(reading.refusal);
    try {
      const check = () => this.#checkText(target, reading.text, reading.contentHash);
      const result = await (reading.text.length > LONG_TEXT ? this.#oneAtATime(check) : check());
      if (result !== "too-slow") return result;
      const message = `Checking this file takes more than ${count(limits["file-seconds"], "second")}.`;
      return refuse(
        wholeFileFinding(
          "time-limit",
          message,
          "Shorten it, and flatten deeply nested lists, quotes and brackets.",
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

  async #checkText(
    target: Target,
    text: string,
    contentHash: string,
  ): Promise<FileResult | undefined | "too-slow"> {
    // The old version has its own time, so a change can repair a file that was too slow to check.
    const previous =
      target.previousPath === undefined ? undefined : await this.#previous(target.previousPath);
    const current = await this.#timed(() => this.#judge(target, text, previous));
    if (!current) return "too-slow";
    if (!current.value) return undefined;
    const { document, kind, judged } = current.value;
    const { standing, writer, findings: all, citations, ...measures } = judged;
    const mayBeOld = all.some((finding) => finding.severity !== "notice" && !standing.has(finding));
    // What was no document at the merge base was never judged, so nothing in it is excused.
    const wasDocument =
      previous && (previous.kind !== undefined || (previous.document.path === target.path && target.named));
    const old = mayBeOld && wasDocument ? await this.#oldFindings(previous.document, kind) : [];
    const findings = this.waivers.apply(document, excuseOld(all, old, standing), writer);
    return {
      path: target.path,
      ...(target.previousPath !== undefined &&
        target.previousPath !== target.path && { previousPath: target.previousPath }),
      kind: kind.name,
      ...measures,
      contentHash,
      ...listed(findings),
      citations,
    };
  }

  async #previous(path: string): Promise<Previous | undefined> {
    const { mergeBase } = this.#around;
    const document =
      mergeBase && (await this.#timed(() => openDocument(mergeBase, path, this.#policy)))?.value;
    return document && { document, kind: this.#policy.router.route(path, document)?.kind };
  }

  *#judge(
    target: Target,
    text: string,
    previous: Previous | undefined,
  ): Work<{ document: Document; kind: Kind; judged: Judged } | undefined> {
    const document = yield* parseDocument(target.path, text);
    const route = this.#policy.router.route(target.path, document);
    // A document keeps its kind, so an edit or a rename sheds no rule. Only `freeform` gives way.
    const kept = previous?.kind === FREEFORM ? (route?.kind ?? FREEFORM) : previous?.kind;
    const name = target.kind ?? kept ?? route?.kind ?? (target.named ? FREEFORM : undefined);
    if (name === undefined) return undefined;
    const kind = this.#policy.kind(name);
    const judged = yield* judge(document, kind, {
      ...this.#headScene,
      previous: () => given(previous?.document),
    });
    if (
      route?.warn &&
      route.kind === name &&
      target.kind === undefined &&
      !previous &&
      !document.syntaxFault
    ) {
      const problem = {
        message: `No particular kind fits this file, so it is checked as ${quote(name)}.`,
        fix: route.warn,
        subject: name,
      };
      judged.findings.push(judged.writer.write("unknown-kind", "warning", problem));
    }
    return { document, kind, judged };
  }

  async #oldFindings(document: Document, kind: Kind): Promise<Finding[]> {
    const scene = this.#baseScene;
    const judged =
      scene &&
      (await this.#timed(() => judge(document, kind, { ...scene, previous: () => given(undefined) })));
    return judged?.value.findings ?? [];
  }
}

interface Previous {
  document: Document;
  kind: string | undefined;
}
