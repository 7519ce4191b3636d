import { readdir, readFile, stat } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { type Cases, readJunit } from "../analysis/test-output/junit.js";
import { redactNames } from "../analysis/test-output/redact.js";
import { resultsEvidence, type TestEvidence } from "../analysis/test-output/run.js";
import { decodeText } from "../core/source.js";
import { figure, quote, reasonOf } from "../core/words.js";

const MAX_BYTES = 32 * 1024 * 1024;
const NEVER_SEARCHED = new Set([".git", "node_modules"]);

/** Results are build output, which git ignores, so the disk is searched. Links to folders are not followed. */
async function filesMatching(pattern: string, cwd: string): Promise<string[]> {
  const { base, glob, isGlob } = picomatch.scan(pattern.replaceAll(sep, "/"));
  const isLiteral = await stat(resolve(cwd, pattern)).then(
    (stats) => stats.isFile(),
    () => false,
  );
  if (isLiteral || !isGlob) return isLiteral ? [resolve(cwd, pattern)] : [];
  const isMatch = picomatch(glob, { dot: true });
  const depth = glob.includes("**") ? Infinity : glob.split("/").length;
  const found: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    const entries = await readdir(resolve(cwd, base, folder), { withFileTypes: true }).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.code === "ENOENT") return [];
        throw error;
      },
    );
    for (const entry of entries) {
      const path = folder + entry.name;
      if (entry.isFile() && isMatch(path)) found.push(resolve(cwd, base, path));
      if (entry.isDirectory() && !NEVER_SEARCHED.has(entry.name) && path.split("/").length < depth)
        folders.push(`${path}/`);
    }
  }
  return found.toSorted();
}

/** The JUnit XML files that some globs match, as one run of all the tests. Rejects with the name of a file at fault. */
export async function readTestResults(patterns: readonly string[], cwd: string): Promise<TestEvidence> {
  const files = new Set<string>();
  for (const pattern of patterns) {
    const found = await filesMatching(pattern, cwd);
    if (found.length === 0) throw new Error(`No file of test results matches ${quote(pattern, 300)}.`);
    for (const file of found) files.add(file);
  }
  const reports: Cases[] = [];
  let bytes = 0;
  for (const file of files) {
    try {
      bytes += (await stat(file)).size;
      if (bytes > MAX_BYTES)
        throw new Error(`With it, the results pass the limit of ${figure(MAX_BYTES)} bytes.`);
      reports.push(readJunit(decodeText(await readFile(file))));
    } catch (error) {
      throw new Error(
        `The test results ${quote(relative(cwd, file), 300)} cannot be read as JUnit XML: ${quote(reasonOf(error), 200)}`,
      );
    }
  }
  const all = (kind: keyof Cases) => reports.flatMap((cases) => cases[kind]);
  const [passing, failing, skipped] = [all("passed"), all("failed"), all("skipped")];
  const counts = { passed: passing.length, failed: failing.length, skipped: skipped.length };
  return resultsEvidence({ counts, failures: await redactNames(failing), passing, skipped });
}
