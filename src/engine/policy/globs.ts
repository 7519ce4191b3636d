import picomatch from "picomatch";
import { remember } from "../../core/objects.js";

const globSources = new Map<string, string>();

const globSource = (glob: string) =>
  remember(globSources, glob, () => {
    const fromRoot = glob
      .normalize()
      .replace(/^\.?\//, "")
      .replace(/\/$/, "/**");
    return picomatch.makeRe(fromRoot, { dot: true, windows: false, nonegate: true }).source;
  });

/** A name that every match holds: the one that the glob starts with, or else "". */
const signOf = (glob: string) =>
  /^(?:\*\*\/)?(\.?\w[\w.-]*)(?:[/{*][^|]*)?$/.exec(glob)?.[1]?.toLowerCase() ?? "";

/** Matches whole paths in any letter case, dot-files and names with line breaks included. */
export function globMatcher(globs: string | readonly string[] | undefined): (path: string) => boolean {
  const list = [globs ?? []].flat();
  const signs = list.map(signOf);
  let pattern: RegExp | undefined;
  return (written) => {
    const path = written.normalize();
    // Compiling is slow, and most globs are for folders that a repository does not have.
    if (!pattern && !signs.some((sign) => path.toLowerCase().includes(sign))) return false;
    pattern ??= new RegExp(list.map(globSource).join("|"), "is");
    return pattern.test(path);
  };
}
