import { expect, test } from "vitest";
import { runAction } from "../../support/action.js";
import { bad, CONFIG, GOOD, gateComments, REPORT, report, setUp } from "../support.js";

const ALWAYS = { times: Infinity };
const standing = ({ code, outputs }) =>
  `exit ${code}, ${outputs.verdict}, ${outputs.breaker} ${outputs.strikes}`;

async function start(files, config = "{}") {
  const { github, repo } = await setUp({ files: { [CONFIG]: config } });
  const pull = repo.openPull({ files });
  const check = async (how) => standing(await runAction(pull.event("synchronize"), how));
  return { github, faults: github.faults, repo, pull, check };
}

test.each([403, 404])(
  "with every optional request refused by %i, it still counts and passes",
  async (status) => {
    const { faults, pull, check } = await start(bad());
    for (const route of [/GET \/user$/, /commits\/\w+\/pulls$/, /shop\/pulls$/, /check-runs/, /labels/]) {
      faults.fail(route, { status, ...ALWAYS });
    }
    faults.fail("/git/ref/", { status: 404, ...ALWAYS });
    expect(await check()).toBe("exit 1, rejected, closed 1");
    pull.push(GOOD);
    expect(await check()).toBe("exit 0, accepted, closed 0");
    expect(pull.comments).toMatchObject([{ edits: 1 }]);
  },
);

test.each([/pulls\/1$/, /git\/ref|branches/, "/compare/", "/git/trees/", "/git/blobs/", /^GET .*comments$/])(
  "a refusal of %s is no pass",
  async (route) => {
    const { faults, check } = await start(GOOD);
    faults.fail(route, { status: 404, ...ALWAYS });
    expect(await check()).toBe("exit 1, error, closed 0");
  },
);

test("bare payloads and replies are enough", async () => {
  const { faults, repo, pull } = await start(bad(), "breaker: { open-after: 1 }");
  const bare = ({ number, state, head, base }) => ({
    number,
    state,
    head: { sha: head.sha, ref: head.ref },
    base: { ref: base.ref },
  });
  faults.rewrite(/^GET .*\/(pulls(\/1)?|comments)$/, (reply) => {
    const strip = (item) =>
      item.head ? bare(item) : { id: item.id, body: item.body, user: { login: item.user.login } };
    reply.body = Array.isArray(reply.body) ? reply.body.map(strip) : strip(reply.body);
  });
  const send = async (event, payload) => standing(await runAction({ ...event, payload }));
  expect(await send(pull.event(), { pull_request: { number: 1 } })).toBe("exit 1, rejected, open 1");
  expect(pull.comments[0].body).toContain(`/acme/shop/blob/${pull.headSha}/${REPORT}`);

  const command = pull.comment("maria", "/handoff-gate accept fine");
  const comment = { id: command.id, body: command.body, user: { login: "maria" } };
  const payload = { action: "created", issue: { number: 1, pull_request: {} }, comment };
  expect(await send(command.event(), payload)).toBe("exit 0, accepted, closed 0");

  repo.commit("main", bad(2));
  const push = repo.pushEvent("main");
  const { ref, before, after } = push.payload;
  expect(await send(push, { ref, before, after })).toBe("exit 1, rejected, closed 0");
});

test("a comparison with fewer files than the pull request has is not believed", async () => {
  const { faults, check } = await start({ "a.txt": "A", ...bad() });
  faults.rewrite("/compare/", ({ body }) => body.files.pop());
  expect(await check()).toBe("exit 1, rejected, closed 1");
});

test("a short page is not the last while the reply links to another", async () => {
  const { faults, pull, check } = await start(bad());
  for (let index = 0; index < 100; index++) pull.comment("reed", "Any news?");
  faults.rewrite(
    ({ path, query }) => path.endsWith("comments") && query.page === "1",
    ({ body }) => body.splice(30),
  );
  await check();
  await check();
  expect(gateComments(pull)).toMatchObject([{ edits: 0 }]);
});

test.each([
  [1, "exit 1, rejected, closed 1"],
  [Infinity, "exit 1, error, closed 0"],
])("the old head's pass is not the new one's when the API lags for %d run(s)", async (runs, expected) => {
  const { faults, pull, check } = await start(GOOD);
  const old = pull.headSha;
  pull.push(bad());
  let reads = 0;
  faults.rewrite(/pulls\/1$/, ({ body }) => {
    if (reads++ < runs * 2) body.head.sha = old;
  });
  expect(await check()).toBe(expected);
});

test("without GraphQL, an app's token still finds its open breaker", async () => {
  const { github, faults, repo, pull, check } = await start(bad(), "breaker: { open-after: 1 }");
  faults.fail("/graphql", { status: 404, ...ALWAYS });
  const app = github.createApp({ slug: "acme-ci" });
  const inputs = { "github-token": app.token(app.install(repo)) };
  await check({ inputs });
  pull.push(GOOD);
  expect(await check({ inputs })).toBe("exit 1, accepted, open 1");
  expect(pull.comments).toMatchObject([{ author: "acme-ci[bot]", edits: 1 }]);
});

test.each([
  ["reset", "exit 0, accepted, closed 0"],
  ["halt", "exit 1, error, closed 0"],
])("where permissions cannot be looked up, %s gives %s", async (command, expected) => {
  const { faults, pull, check } = await start(GOOD);
  faults.fail("/permission", { status: 403, ...ALWAYS });
  pull.comment("maria", `/handoff-gate ${command}`);
  expect(await check()).toBe(expected);
});

test("a cited commit that may not be looked up is not reported missing", async () => {
  const { github, faults, pull } = await start({
    [REPORT]: `${report()}- Introduced in commit 4f2a9c1d7e.\n`,
  });
  faults.fail("/commits/4f2a", { status: 403 });
  const { code, results } = await runAction(pull.event());
  expect([code, github.requestsTo("/commits/4f2a").length]).toEqual([0, 1]);
  expect(results.files[0].findings.filter(({ severity }) => severity !== "notice")).toEqual([]);
});
