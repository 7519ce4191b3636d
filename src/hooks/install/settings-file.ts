import { existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { applyEdits, type JSONPath, modify, type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isRecord, valueAt } from "../../core/objects.js";
import { quote } from "../../core/words.js";
import type { Vendor } from "../vendors/vendor.js";
import { isHookCommand } from "./launcher.js";

/** One of our entries, with the places of its parts. */
export interface Found {
  path: JSONPath;
  command: string;
  /** It is shared if the user has put other hooks under it. */
  matcher?: { text: string; path: JSONPath; isShared: boolean };
}

/** An agent's settings, edited in place so that comments, order and layout survive. */
export class SettingsFile {
  readonly path: string;
  readonly #vendor: Vendor;
  readonly #original: string;
  readonly #byteOrderMark: string;
  #text: string;

  /** Throws if the file cannot be understood, or lies outside `root`. */
  constructor(root: string, vendor: Vendor) {
    this.path = join(root, vendor.settings);
    this.#vendor = vendor;
    if (leadsOutside(root, this.path)) throw this.fault("is a link to somewhere outside the repository");
    this.#original = existsSync(this.path) ? readFileSync(this.path, "utf8") : "";
    this.#byteOrderMark = this.#original.startsWith("\uFEFF") ? "\uFEFF" : "";
    this.#text = this.#original.slice(this.#byteOrderMark.length);
    if (this.#original.includes("\uFFFD")) throw this.fault("is not UTF-8");
    if (this.#text.trim() === "") this.#text = "{}\n";
    this.#verify();
  }

  get content(): string {
    return this.#byteOrderMark + this.#text;
  }

  get isChanged(): boolean {
    return this.content !== this.#original;
  }

  fault(problem: string): Error {
    return new Error(`${quote(this.#vendor.settings)} ${problem}.`);
  }

  get(path: JSONPath): unknown {
    return valueAt(parse(this.#text), path);
  }

  /** The index -1 appends to a list. */
  set(path: JSONPath, value: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
    this.#text = applyEdits(this.#text, modify(this.#text, path, value, { formattingOptions }));
  }

  /** Our entry for an event. */
  find(event: string): Found | undefined {
    const search = (value: unknown, path: JSONPath, above?: Found["matcher"]): Found[] => {
      if (typeof value === "string")
        return isHookCommand(value, this.#vendor) ? [{ path, command: value, matcher: above }] : [];
      if (Array.isArray(value)) return value.flatMap((item, index) => search(item, [...path, index], above));
      if (!isRecord(value)) return [];
      const { matcher: text, hooks } = value;
      const isShared = Array.isArray(hooks) && hooks.length > 1;
      const matcher = typeof text === "string" ? { text, path: [...path, "matcher"], isShared } : above;
      return ["hooks", "command", "bash"].flatMap((key) => search(value[key], [...path, key], matcher));
    };
    return search(this.get(["hooks", event]), ["hooks", event])[0];
  }

  #verify(): void {
    const errors: ParseError[] = [];
    const value: unknown = parse(this.#text, errors, { allowTrailingComma: true });
    if (errors[0]) {
      const line = this.#text.slice(0, errors[0].offset).split("\n").length;
      throw this.fault(`is not valid JSON (${printParseErrorCode(errors[0].error)} on line ${line})`);
    }
    if (!isRecord(value)) throw this.fault("does not hold a JSON object");
    if (value.hooks !== undefined && !isRecord(value.hooks))
      throw this.fault("has `hooks` that is no object");
    for (const { event } of this.#vendor.subscriptions) {
      const entries = valueAt(value, ["hooks", event]);
      if (entries !== undefined && !Array.isArray(entries))
        throw this.fault(`has \`hooks.${event}\` that is no list`);
    }
  }
}

function leadsOutside(root: string, path: string): boolean {
  if (!lstatSync(path, { throwIfNoEntry: false })) return leadsOutside(root, dirname(path));
  return !existsSync(path) || !`${realpathSync(path)}${sep}`.startsWith(`${realpathSync(root)}${sep}`);
}
