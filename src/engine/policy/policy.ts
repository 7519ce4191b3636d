import { parseDocument } from "../../analysis/document/parse.js";
import type { Document } from "../../core/document.js";
import { remember } from "../../core/objects.js";
import type { Snapshot } from "../../core/snapshot.js";
import type { Timer } from "../../core/timer.js";
import { treeOf } from "../../core/tree.js";
import type { Finding } from "../../core/verdict.js";
import { didYouMean, figure, quote } from "../../core/words.js";
import { drive, once, type Work } from "../../core/work.js";
import { CONFIG_PATH, type Config, configSchema, ROLES, type Role } from "../config/config-schema.js";
import { type ConfigFault, faultsOf } from "../config/faults.js";
import type { Category, Kind } from "../contract/rule.js";
import { rules } from "../rules/index.js";
import { builtInKindName } from "./built-ins.js";
import { FREEFORM, kindNames, resolveKind } from "./kinds.js";
import { unknownReferences } from "./references.js";
import { Router } from "./routes.js";
import { roleRules } from "./rule-settings.js";

const MAX_POLICY_FILE_LENGTH = 1024 * 1024;
const MAX_LOAD_SECONDS = 2.5;
const TOOLKIT = "toolkit";
const BUILT_IN = "builtin:";

const packFiles = once(() => import("virtual:pack-files"));

export class ConfigError extends Error {
  readonly path: string;
  readonly findings: readonly Finding[];
  /** The config and the files that it was found to name. */
  readonly files: ReadonlySet<string>;

  constructor(path: string, findings: readonly Finding[], files: ReadonlySet<string>) {
    super(
      findings
        .map(({ line, column, message, fix }) => `${path}:${line}:${column}: ${message} ${fix}`)
        .join("\n"),
    );
    this.path = path;
    this.findings = findings;
    this.files = files;
  }
}

/** The config, the packs under it, and the files that they name. */
export class Policy {
  readonly path: string;
  readonly files: Set<string>;
  config: Config = configSchema.parse({}, { jitless: true });
  /** Undefined where the repository has no config. */
  document: Document | undefined;
  #router: Router | undefined;
  readonly #source: Snapshot;
  readonly #kinds = new Map<string, Kind>();
  readonly #opened = new Map<string, Document | undefined>();

  private constructor(source: Snapshot, path: string) {
    this.#source = source;
    this.path = path;
    this.files = new Set([path]);
  }

  /** Throws `ConfigError` with every mistake in the config. */
  static async load(source: Snapshot, timer: Timer, path = CONFIG_PATH): Promise<Policy> {
    const policy = new Policy(source, path);
    const slow = {
      path: [],
      message: `The config takes over ${MAX_LOAD_SECONDS} seconds to load.`,
      fix: "Simplify it.",
    };
    const faults = (await timer.within(MAX_LOAD_SECONDS, (guard) => drive(policy.#read(), guard))) ?? [slow];
    if (faults.length === 0) return policy;
    const findings = new Map(
      faults.map((fault) => [`${fault.path.join(".")} ${fault.message}`, policy.finding("config", fault)]),
    );
    throw new ConfigError(
      path,
      [...findings.values()].toSorted((a, b) => a.line - b.line),
      policy.files,
    );
  }

  get router(): Router {
    this.#router ??= new Router(this.config);
    return this.#router;
  }

  get kindNames(): string[] {
    return kindNames(this.config);
  }

  /** With `role`, the kind as it applies to a document of that role. */
  kind(name: string, role?: Role): Kind {
    return remember(this.#kinds, `${name} ${role}`, () => {
      const known = this.kindNames;
      if (!known.includes(name)) {
        throw new Error(
          `Unknown kind ${quote(name)}.${didYouMean(name, known)} Use one of: ${known.join(", ")}.`,
        );
      }
      const faults: ConfigFault[] = [];
      const kind = resolveKind(name, this.config, faults, role);
      if (faults[0])
        throw new Error(`The built-in kind ${name} is broken: ${faults[0].message} ${faults[0].fix}`);
      return kind;
    });
  }

  /** The built-in kind, even where the config has one of its own by that name. */
  builtInKind(name: string): Kind {
    return this.kind(builtInKindName(this.config, name));
  }

  /** Whether a kind tells only where a file is, and holds it to no format. */
  isLoose(name: string): boolean {
    const isToolkits = () => this.kind(name).lineage.includes(builtInKindName(this.config, TOOLKIT));
    return name === FREEFORM || (!this.config.kinds?.[name] && isToolkits());
  }

  /** A kind as it applies to a document, or to a path. What the kind leaves open, the toolkit's path decides. */
  kindFor(file: Document | string, name: string): Kind {
    const [path, document] = typeof file === "string" ? [file, undefined] : [file.path, file];
    const own = this.kind(name);
    const taken = this.config.documents && this.router.route(path, document);
    const toolkit = this.router.builtInRoutes(path, document).map(({ role, kind }) => {
      const usual = this.kind(kind);
      return { role: role ?? usual.role, singleWarning: usual.singleWarning };
    });
    const chosen = taken && this.config.documents?.includes(taken) ? taken.role : undefined;
    const role = chosen ?? own.role ?? toolkit.find((usual) => usual.role)?.role ?? "record";
    const singleWarning = own.singleWarning ?? toolkit.some((usual) => usual.singleWarning);
    return { ...this.kind(name, role), singleWarning };
  }

  /** Undefined for the gate's own findings, and for a named rule that this policy does not have. */
  categoryOf(ruleId: string, kind: string): Category | undefined {
    const own = this.kindNames.includes(kind) ? this.kind(kind).rules : [];
    return (own.find(({ id }) => id === ruleId)?.rule ?? rules.get(ruleId))?.category;
  }

  /** A file that the policy names: `builtin:PACK/FILE`, or a path from the repository's root. */
  *open(path: string): Work<Document | undefined> {
    if (!this.#opened.has(path)) {
      const text = path.startsWith(BUILT_IN)
        ? (yield* packFiles()).default[path.slice(BUILT_IN.length)]
        : yield* this.#text(path);
      this.#opened.set(path, text === undefined ? undefined : yield* parseDocument(path, text));
    }
    return this.#opened.get(path);
  }

  /** A finding at a place in the config. */
  finding(rule: string, { path, onKey, message, fix }: ConfigFault): Finding {
    const { data, source, syntaxFault } = this.document ?? {};
    const span = syntaxFault ?? (onKey ? data?.locateKey(path) : data?.locate(path));
    const { line, column } = source?.position(span?.start ?? 0) ?? { line: 1, column: 1 };
    return {
      rule,
      severity: "error",
      line,
      column,
      endColumn: column + 1,
      message,
      fix,
      subject: path.join("."),
    };
  }

  *#text(path: string): Work<string | undefined> {
    const fromRoot = path.replace(/^\.\//, "");
    this.files.add(fromRoot);
    const file = (yield* treeOf(this.#source).read([fromRoot])).get(fromRoot);
    return file?.type === "text" && file.text.length <= MAX_POLICY_FILE_LENGTH ? file.text : undefined;
  }

  *#read(): Work<ConfigFault[]> {
    const misnamed = this.path.replace(/\.yml$/, ".yaml");
    const found = yield* treeOf(this.#source).read([this.path, misnamed]);
    if (found.get(this.path)?.type === "missing") {
      this.files.add(misnamed);
      if (found.get(misnamed)?.type === "missing") return [];
      return [
        {
          path: [],
          message: `The config is named ${quote(misnamed)}.`,
          fix: `Rename it to ${quote(this.path)}.`,
        },
      ];
    }
    const text = yield* this.#text(this.path);
    if (text === undefined) {
      const message = `The config is not a UTF-8 text file of at most ${figure(MAX_POLICY_FILE_LENGTH)} characters.`;
      return [{ path: [], message, fix: "Save it as a regular file, in UTF-8." }];
    }
    if (text.split("\n").every((line) => /^\s*(?:#|$|---\s*$)/.test(line))) return [];
    this.document = yield* parseDocument(CONFIG_PATH, text);
    const { data, syntaxFault } = this.document;
    if (syntaxFault) return [{ path: [], message: syntaxFault.message, fix: syntaxFault.fix }];
    const parsed = configSchema.safeParse(data?.value, { jitless: true });
    if (!parsed.success) return faultsOf(configSchema, data?.value, parsed.error.issues);
    this.config = parsed.data;
    return [...unknownReferences(this.config), ...(yield* this.#verifyKinds())];
  }

  *#verifyKinds(): Work<ConfigFault[]> {
    const faults: ConfigFault[] = [];
    const { rules: general, kinds = {}, roles } = this.config;
    // Top-level settings reach into every kind; without them only the config's own can be wrong.
    const names = general ? this.kindNames : Object.keys(kinds);
    const resolved = names.map((name) => resolveKind(name, this.config, faults));
    for (const role of general || roles ? ROLES : [])
      resolved.push({
        ...resolveKind(FREEFORM, this.config, faults),
        rules: roleRules(role, this.config, faults),
      });
    for (const kind of resolved) {
      const { name } = kind;
      const { template, constants, let: expressions } = kinds[name] ?? {};
      if (template !== undefined && !(yield* this.open(template))) {
        faults.push({
          path: ["kinds", name, "template"],
          message: `There is no text file at ${quote(template)}.`,
          fix: "Give its path from the repository's root.",
        });
      }
      for (const { rule, options, setAt } of kind.rules) {
        if (!rule.verify || !(setAt || constants || expressions)) continue;
        for (const fault of yield* rule.verify(options, {
          kind,
          openPolicyFile: (path) => this.open(path),
        })) {
          faults.push({
            ...fault,
            path: [...(setAt ?? ["kinds", name, expressions ? "let" : "constants"]), ...fault.path],
          });
        }
      }
    }
    return faults;
  }
}
