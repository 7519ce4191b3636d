import { parseDocument } from "../../analysis/document/parse.js";
import { changeOf } from "../../core/change.js";
import type { Document } from "../../core/document.js";
import type { FileResult } from "../../core/verdict.js";
import { quote } from "../../core/words.js";
import type { Work } from "../../core/work.js";
import type { Kind } from "../contract/rule.js";
import { FREEFORM } from "../policy/kinds.js";
import type { Policy } from "../policy/policy.js";
import { excuseOld, mayBeOld } from "./baseline.js";
import { listed } from "./findings.js";
import { type Judged, judge } from "./judge.js";
import { Rejections } from "./rejections.js";
import type { Surroundings, Target } from "./request.js";
import { openDocument, sceneOf, type Timed } from "./scene.js";
import { withOneTemplateWarning } from "./template-warning.js";
import type { Waivers } from "./waivers.js";

interface Previous {
  document: Document;
  kind: string | undefined;
}

/** Gives a document its kind, judges it, and excuses what is waived or was there at the merge base. */
export class DocumentChecker {
  readonly rejections: Rejections;
  readonly #around: Surroundings;
  readonly #policy: Policy;
  readonly #waivers: Waivers;
  readonly #timed: Timed;
  readonly #headScene;
  readonly #baseScene;

  constructor(around: Surroundings, policy: Policy, waivers: Waivers, timed: Timed) {
    this.rejections = new Rejections(around);
    this.#around = around;
    this.#policy = policy;
    this.#waivers = waivers;
    this.#timed = timed;
    this.#headScene = sceneOf(around, policy, timed);
    const { mergeBase } = around;
    this.#baseScene =
      mergeBase &&
      sceneOf(
        { ...around, head: mergeBase, mergeBase: undefined, pullRequestHead: undefined },
        policy,
        timed,
      );
  }

  /** Undefined if the text turns out to be no document. */
  async check(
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
    const { kind, judged } = current.value;
    const { measures, citations, claims } = judged;
    // What was no document at the merge base was never judged, so nothing in it is excused.
    const wasDocument =
      previous && (previous.kind !== undefined || (previous.document.path === target.path && target.named));
    const isWorthComparing = wasDocument && judged.findings.some((finding) => mayBeOld(judged, finding));
    const old = isWorthComparing ? await this.#judgeOld(previous.document, kind) : undefined;
    const outcome = await this.#timed(() => this.#settle(judged, old));
    if (!outcome) return "too-slow";
    const { findings, withdrawn } = outcome.value;
    return {
      path: target.path,
      ...(target.previousPath !== undefined &&
        target.previousPath !== target.path && { previousPath: target.previousPath }),
      kind: kind.name,
      ...measures,
      contentHash,
      ...listed(withOneTemplateWarning(findings, kind)),
      citations,
      claims,
      ...(withdrawn.length > 0 && { withdrawn }),
    };
  }

  *#settle(judged: Judged, old: Judged | undefined) {
    const unexcused = old ? excuseOld(judged, old) : judged.findings;
    const findings = this.#waivers.apply(judged.context.document, unexcused, judged.writer);
    return { findings, withdrawn: yield* this.rejections.note(judged, findings) };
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
  ): Work<{ kind: Kind; judged: Judged } | undefined> {
    const document = yield* parseDocument(target.path, text);
    const route = this.#policy.router.route(target.path, document);
    // A document keeps its kind, so an edit or a rename sheds no rule. Only a loose kind gives way.
    const givesWay = previous?.kind !== undefined && this.#policy.isLoose(previous.kind);
    const kept = givesWay ? (route?.kind ?? previous.kind) : previous?.kind;
    const name = target.kind ?? kept ?? route?.kind ?? (target.named ? FREEFORM : undefined);
    if (name === undefined) return undefined;
    const usual = this.#policy.kindFor(document, name);
    const kind = target.adapt?.(usual) ?? usual;
    const judged = yield* judge(document, kind, {
      ...this.#headScene,
      change: changeOf(document, previous?.document, this.#around.changes),
      traces: yield* this.rejections.tracesFor(target, name, this.#headScene.repository.head),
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
    return { kind, judged };
  }

  async #judgeOld(document: Document, kind: Kind): Promise<Judged | undefined> {
    const scene = this.#baseScene;
    // Only new claims are judged, so the old ones could excuse nothing, and to look them up costs requests.
    const rules = kind.rules.filter(({ rule }) => rule.category !== "claims");
    const judged =
      scene &&
      (await this.#timed(() =>
        judge(document, { ...kind, rules }, { ...scene, change: changeOf(document), traces: [] }),
      ));
    return judged?.value;
  }
}
