import { fileLists } from "virtual:citations";
import { remember } from "../../../core/objects.js";
import type { Work } from "../../../core/work.js";
import { indexOf } from "./file-index.js";
import type { Scope } from "./locate.js";

const DECLARATIONS = fileLists.declarations.map((pattern) => new RegExp(pattern, "gm"));

/** A scope's `core` or `client` could be anyone's folder, so only a compound name stands alone. */
const PACKAGE_PREFIX = /^(?:python-|py(?=\w{4})|@(?!types\/)[\w-]+\/(?=\w+-))/;

const spelt = (name: string) => name.toLowerCase().replaceAll("_", "-");
const cache = new WeakMap<object, ReadonlySet<string>>();

function declaredIn(text: string): ReadonlySet<string> {
  const names = DECLARATIONS.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ([, name = ""]) => name),
  );
  const declared = names.map(spelt).filter((name) => !fileLists.notDependencies.includes(name));
  // `PyYAML` is installed as `yaml`, and `@tanstack/query-core` is called `query-core`.
  return new Set(declared.flatMap((name) => [name, name.replace(PACKAGE_PREFIX, "")]));
}

/** The manifests nearest the root, as they were before the change. */
export function* manifestsOf({ trusted }: Scope): Work<{ text: string }[]> {
  const files = yield* trusted.read((yield* indexOf(trusted)).shallowest(fileLists.manifests));
  return Array.from(files.values()).filter((file) => file.type === "text");
}

/** Whether a manifest declares any of these names. */
export function* isDependency(names: readonly string[], scope: Scope): Work<boolean> {
  if (names.length === 0) return false;
  return (yield* manifestsOf(scope)).some((manifest) => {
    const declared = remember(cache, manifest, () => declaredIn(manifest.text));
    return names.some((name) => declared.has(spelt(name)));
  });
}
