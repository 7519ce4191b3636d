import { posix } from "node:path";
import { departuresIn } from "../../analysis/citations/moved/departures.js";
import { parseDocument } from "../../analysis/document/parse.js";
import { screen } from "../../analysis/screening/screen.js";
import { changeOf } from "../../core/change.js";
import type { FileResult } from "../../core/verdict.js";
import type { Work } from "../../core/work.js";
import { FREEFORM } from "../policy/kinds.js";
import type { Policy } from "../policy/policy.js";
import { citationStale, staleProblems } from "../rules/citations/citation-stale.js";
import { FindingWriter, listed } from "./findings.js";
import { readDocument } from "./reading.js";
import type { ChangeRequest, Target } from "./request.js";
import { openDocument, sceneOf, type Timed } from "./scene.js";
import { Stopwatch } from "./stopwatch.js";
import type { Waivers } from "./waivers.js";

/** On GitHub each costs a request. */
const MAX_DOCUMENTS = 60;
const INSTRUCTIONS = "instructions";

/** Finds the living documents and instructions that a change breaks, though the gate does not judge them. */
export class StaleDocuments {
  readonly #request: ChangeRequest;
  readonly #policy: Policy;
  readonly #waivers: Waivers;
  readonly #timed: Timed;

  constructor(request: ChangeRequest, policy: Policy, waivers: Waivers) {
    this.#request = request;
    this.#policy = policy;
    this.#waivers = waivers;
    const stopwatch = new Stopwatch(request.timer);
    this.#timed = (work) => stopwatch.run(policy.config.limits["file-seconds"], work);
  }

  /** `among` narrows the search. A document that is too large or too slow is passed over. */
  async find(judged: readonly FileResult[], among?: readonly Target[]): Promise<FileResult[]> {
    const { head, changes } = this.#request;
    if (departuresIn(changes).size === 0 || !this.#isAnywhereOn()) return [];
    const done = new Set(judged.map(({ path }) => path));
    const others = (among?.map(({ path }) => path) ?? (await head.list())).filter((path) => !done.has(path));
    const chosen = await this.#timed(() => this.#choose(others));
    const results = await Promise.all((chosen?.value ?? []).map((path) => this.#check(path)));
    return results.flat();
  }

  #isAnywhereOn(): boolean {
    const { kinds = {} } = this.#policy.config;
    return [FREEFORM, ...Object.keys(kinds)].some((kind) => this.#ruleIn(kind));
  }

  #ruleIn(kind: string) {
    const { rules } = this.#policy.kind(kind, "living");
    return rules.find(({ rule, severity }) => rule === citationStale && severity !== "off");
  }

  /** Those above a departed file come first, then the shallowest. */
  *#choose(paths: readonly string[]): Work<string[]> {
    const { router } = this.#policy;
    const isLiving = (path: string) => {
      const kind = router.covers(path) ? router.route(path, undefined)?.kind : undefined;
      return kind !== undefined && this.#policy.kindFor(path, kind).role === "living";
    };
    const departures = [...departuresIn(this.#request.changes).values()].flat();
    const affected = new Set([".", ...departures.map(({ from }) => from)]);
    const distance = (path: string) => (affected.has(posix.dirname(path)) ? 0 : path.split("/").length);
    const chosen = paths.filter((path) => router.isInstructions(path) || isLiving(path));
    return chosen
      .toSorted((a, b) => distance(a) - distance(b))
      .slice(0, MAX_DOCUMENTS)
      .toSorted();
  }

  async #check(path: string): Promise<FileResult[]> {
    const reading = await readDocument(this.#request.head, path, this.#policy.config.limits["file-bytes"]);
    if (!reading || !("text" in reading)) return [];
    return (await this.#timed(() => this.#resultFor(path, reading.text, reading.contentHash)))?.value ?? [];
  }

  *#resultFor(path: string, text: string, contentHash: string): Work<FileResult[]> {
    const [{ changes, mergeBase }, policy] = [this.#request, this.#policy];
    const document = yield* parseDocument(path, text);
    const kind = policy.router.route(path, document)?.kind;
    const isKeptUp =
      policy.router.isInstructions(path) || (kind && policy.kindFor(document, kind).role === "living");
    const entry = isKeptUp && this.#ruleIn(kind ?? FREEFORM);
    if (!entry || entry.severity === "off") return [];
    const { id, severity } = entry;

    const own = changes.find((change) => change.path === path);
    const previous = own ? yield* openDocument(mergeBase, own.previousPath ?? path, policy) : document;
    const scene = sceneOf(this.#request, policy, this.#timed);
    const problems = yield* staleProblems({
      ...scene,
      document,
      change: changeOf(document, previous, changes),
    });
    if (problems.length === 0) return [];

    const { secrets, injections } = yield* screen(document);
    const writer = new FindingWriter(document.source, [...secrets, ...injections]);
    const written = problems.map((problem) => writer.write(id, severity, problem));
    const findings = this.#waivers.apply(document, written, writer).filter(({ rule }) => rule === id);
    const about = { path, kind: kind ?? INSTRUCTIONS, staleOnly: true, tokens: 0, contentHash } as const;
    return [{ ...about, ...listed(findings), citations: [], claims: [] }];
  }
}
