import { describe, expect, test } from "vitest";
import { report, SOURCE_FILES } from "../../support/report.js";
import { BREAKER, CONFIG, ENGINES, failing, PATH, sharedWorld, valid } from "../support.js";
import { panelIn, rowsIn } from "./support.js";

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe.each(ENGINES)("on %s", (engine) => {
  const world = sharedWorld(engine, () => ({ PUBLIC_URL: "https://gate.example/" }));
  const page = async (path) => (await world.server.get(path)).text();
  const overviewOf = ({ fullName }) => page(`/dashboard?repository=${fullName}`);

  test("a pull request's page tells its attempts and commands, and its check links there", async () => {
    const repo = world.install({ [CONFIG]: "breaker: { escalate-after: 2 }\n" });
    const pull = await world.open(failing(1), { repo });
    await world.push(pull, { [PATH]: report({ Recommendations: null }) });
    expect(rowsIn(await overviewOf(repo), "breakers")).toEqual(
      matching(/Escalated Strike 2 of 7\. required-sections .*Recommendations.*\/handoff-gate halt/),
    );
    await world.say(pull, "rita", "/handoff-gate reset");
    await world.say(pull, "maria", "/handoff-gate halt Ask ann@shop.example first");
    await world.push(pull, valid());

    const path = `/dashboard/pulls/${repo.fullName}/1`;
    const { details_url, output } = pull.check(BREAKER);
    expect([details_url, output.summary]).toEqual([
      `https://gate.example${path}`,
      expect.stringContaining(path),
    ]);
    expect(rowsIn(await page(path), "breakers")).toEqual(
      matching(
        /Open Halted by maria: Ask \[email\] first No document has an error now\. \/handoff-gate reset/,
      ),
    );
    expect(rowsIn(await page(path), "steps")).toEqual(
      matching(
        /^Attempt 1 Rejected Strike 1 .*Broke ?citation-line/,
        /^Attempt 2 Rejected Strike 2 .*breaker escalated .*Fixed ?citation-line.*Broke ?required-sections/,
        /^rita gave reset Refused/,
        /^maria gave halt Applied .*breaker open Ask \[email\] first$/,
        /^Attempt 3 Accepted .*Fixed ?required-sections/,
      ),
    );
  });

  test("a strike for an unchanged report, or for a broken config, is listed against the agent", async () => {
    const citing = { [PATH]: report({ Evidence: "See `src/new.ts:12` → growth." }) };
    const shrunk = await world.open({ ...citing, "src/new.ts": SOURCE_FILES["src/cache.ts"] });
    await world.push(shrunk, { "src/new.ts": "short\n" });
    const broken = await world.open(valid());
    await world.push(broken, { [CONFIG]: "breakr: {}\n" });
    for (const [{ repo }, path] of [
      [shrunk, PATH],
      [broken, CONFIG],
    ]) {
      const overview = await overviewOf(repo);
      expect(rowsIn(overview, "agents")).toEqual(matching(/^reviewer 50% of 2/));
      expect(rowsIn(overview, "failures")).toEqual([expect.stringContaining(`reviewer ${path}`)]);
    }
    await world.push(broken, { [CONFIG]: null, [PATH]: null });
    const steps = rowsIn(await page(`/dashboard/pulls/${broken.repo.fullName}/1`), "steps");
    expect(steps[2]).toMatch(/^Attempt 3 Nothing to check .*Fixed/);
  });

  test("a run that could not check comes first, until its pull request is checked or closed", async () => {
    const repo = world.install({ [CONFIG]: "breakr: {}\n" });
    const pulls = [];
    for (let left = 3; left > 0; left--) pulls.push(await world.open(valid(), { repo }));
    const listed = async () =>
      rowsIn(await overviewOf(repo), "unchecked").map((row) => /#\d( Settled)?(?=.*breakr)/.exec(row)[0]);
    expect(await listed()).toEqual(["#3", "#2", "#1"]);
    pulls[2].close();
    await world.send(pulls[2].event("closed"));
    repo.commit("main", { [CONFIG]: null });
    await world.push(pulls[1], { "notes.txt": "Again." });
    expect(await listed()).toEqual(["#1", "#3 Settled", "#2 Settled"]);
  });

  test("two forks' branches of one name are two first tries, and a deleted report keeps its agent", async () => {
    const repo = world.install();
    const inFork = (owner, files) => world.open(files, { repo, fork: repo.fork(owner), head: "fix" });
    await inFork("ann", failing(1));
    await world.push(await inFork("bob", failing(2)), { [PATH]: null });
    const overview = await overviewOf(repo);
    expect(rowsIn(overview, "agents")).toEqual(matching(/^reviewer 0% of 2 /));
    expect(panelIn(overview, "tiles")).toContain("Documents checked 3");
  });
});
