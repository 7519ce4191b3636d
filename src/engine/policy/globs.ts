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

/** Matches whole paths in any letter case, dot-files and names with line breaks included. */
export function globMatcher(globs: string | readonly string[] | undefined): (path: string) => boolean {
  const list = [globs ?? []].flat();
  let pattern: RegExp | undefined;
  return (path) => {
    if (list.length === 0) return false;
    pattern ??= new RegExp(list.map(globSource).join("|"), "is");
    return pattern.test(path.normalize());
  };
}
