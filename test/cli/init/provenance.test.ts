import { join } from "node:path";
import { expect, test } from "vitest";
import { installedFrom } from "../../../src/cli/init/provenance.js";
import { temporaryFolder, temporaryRepository } from "../../support/cli.js";

const HOME = "node_modules/handoff-gate";
const ACME = "acme/handoff-gate";
const manifest = (fields = {}) => JSON.stringify({ name: "handoff-gate", ...fields });
const asking = (source) => ({
  "package.json": JSON.stringify({ devDependencies: { "handoff-gate": source } }),
});

const found = (files, home = HOME) =>
  installedFrom(
    join(temporaryFolder({ [`${home}/package.json`]: manifest(), ...files }).root, home, "dist/chunks"),
  );

function cloneOf(origin, files = { "package.json": manifest() }) {
  const clone = temporaryRepository(files);
  clone.git("config", "remote.origin.url", origin);
  return clone.root;
}

test.each([
  ["github:acme/handoff-gate", ACME],
  ["acme/handoff-gate#semver:^0.1", ACME],
  ["git+https://user:token@github.com/acme/handoff-gate.git#v0", ACME],
  ["git+ssh://git@github.com/Acme-2/gate.js.git", "Acme-2/gate.js"],
  ["git@github.com:acme/handoff-gate.git", ACME],
  ["https://codeload.github.com/acme/handoff-gate/tar.gz/v0", ACME],
  ["https://github.com/acme/handoff-gate/releases/download/v0.1.0/handoff-gate-0.1.0.tgz", ACME],
  ["^0.1.0", undefined],
  ["file:handoff-gate-0.1.0.tgz", undefined],
  ["../handoff-gate", undefined],
  ["npm:@acme/handoff-gate", undefined],
  ["gitlab:acme/handoff-gate", undefined],
  ["git+https://github.com.example.org/acme/handoff-gate.git", undefined],
  ["git+https://example.org/github.com/acme/handoff-gate.git", undefined],
  ["github:acme/handoff-gate\n      - run: id", undefined],
])("a dependency on %j comes from %s", async (source, expected) => {
  expect(await found(asking(source))).toBe(expected);
});

test("npm's own record serves where the root does not ask for the package", async () => {
  const packages = { [HOME]: { resolved: "git+ssh://git@github.com/acme/handoff-gate.git#0a1b2c3" } };
  expect(await found({ "node_modules/.package-lock.json": JSON.stringify({ packages }) })).toBe(ACME);
});

test("so does pnpm's", async () => {
  const lock = "packages:\n\n  handoff-gate@https://codeload.github.com/acme/handoff-gate/tar.gz/0a1b2c3:\n";
  expect(await found({ "node_modules/.pnpm/lock.yaml": lock }, `node_modules/.pnpm/gate/${HOME}`)).toBe(ACME);
});

test("the package's own field counts only when nothing else says", async () => {
  const own = {
    [`${HOME}/package.json`]: manifest({ repository: { url: "git+https://github.com/first/gate.git" } }),
  };
  expect(await found({ ...own, "package.json": "{ broken" })).toBe("first/gate");
  expect(await found({ ...own, ...asking(ACME) })).toBe(ACME);
});

test("a clone comes from its origin, and so does what is installed from it", async () => {
  const clone = cloneOf("https://github.com/acme/handoff-gate");
  expect(await installedFrom(clone)).toBe(ACME);
  expect(await found(asking(`git+file://${clone}#main`))).toBe(ACME);
});

test("the origin of the project around the package is not the package's", async () => {
  const project = cloneOf("https://github.com/acme/shop", { "tools/gate/package.json": manifest() });
  expect(await installedFrom(join(project, "tools/gate"))).toBeUndefined();
});
