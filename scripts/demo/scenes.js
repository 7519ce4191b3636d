import { MISTAKES, reportBy } from "./reports.js";
import { SOURCE_FILES } from "./stage.js";

/** @import { Fake, Stage } from "./stage.js" */
/** @typedef {string | undefined} Mistake */

const [PAST_END, NO_FILE, TOO_LONG, NO_ADVICE, ONE_SENTENCE, NO_PRIORITY, NO_EVIDENCE, INJECTION, NO_WORK] =
  Object.keys(MISTAKES);

/** The mistakes that an ordinary pull request makes, push by push, before its report is valid. */
const SLIPS = [
  [],
  [PAST_END],
  [NO_FILE, PAST_END],
  [TOO_LONG],
  [NO_WORK],
  [NO_PRIORITY, NO_ADVICE, NO_WORK],
  [INJECTION],
];

const CONFIG = `runner: app
breaker: { owners: [maria] }
kinds: { report: { rules: { claim-file: error } } }
`;

/**
 * A repository with the app installed, where maria may write.
 * @param {Stage} stage
 * @param {string} name
 */
export function install({ github, app }, name) {
  const repo = github.createRepo(name, { files: { ...SOURCE_FILES, ".github/handoff-gate.yml": CONFIG } });
  repo.grant("maria", "write");
  app.install(repo);
  return repo;
}

/**
 * @param {Fake} pull
 * @param {string} what
 */
function tell(pull, what) {
  const { conclusion, output } = pull.check("handoff-gate/breaker");
  console.log(`${what}\n    ${conclusion}: ${output.title}`);
}

/** @param {Stage} stage */
export function scenes(stage) {
  let tasks = 0;

  /** @param {Fake} event */
  async function send(event) {
    await stage.app.deliver(event);
    await stage.server.idle();
  }

  /**
   * Makes each mistake in a push of its own. An undefined one is a valid report.
   * @param {Fake} repo
   * @param {string} agent
   * @param {Mistake[]} mistakes
   * @param {(pull: Fake, mistake: Mistake, push: number) => void} afterEach
   */
  async function work(repo, agent, mistakes, afterEach = () => {}) {
    const task = `CACHE-${++tasks}`;
    let pull;
    for (const [index, mistake] of mistakes.entries()) {
      const files = reportBy(agent, task, mistake);
      if (pull) pull.push(files);
      else pull = repo.openPull({ files, author: `${agent}-agent[bot]` });
      await send(pull.event(index === 0 ? "opened" : "synchronize"));
      afterEach(pull, mistake, index + 1);
    }
    return pull;
  }

  return {
    /** @param {Fake} repo */
    async intoTheBreakerAndOut(repo) {
      const mistakes = [PAST_END, NO_FILE, TOO_LONG, NO_ADVICE, ONE_SENTENCE, NO_PRIORITY, NO_EVIDENCE];
      const pull = await work(repo, "debug", [...mistakes, undefined], (pushed, mistake, push) =>
        tell(pushed, `Push ${push}: the report ${mistake ?? "is valid at last"}.`),
      );
      console.log(`\nThe pull request's one comment:\n\n${pull.comments[0].body.replace(/^/gm, "  | ")}\n`);
      for (const login of ["rita", "maria"]) {
        await send(pull.comment(login, "/handoff-gate reset").event());
        tell(
          pull,
          `${login}, who may ${login === "maria" ? "write" : "only read"}, says /handoff-gate reset.`,
        );
      }
      return pull;
    },

    /**
     * Gives the audit records of some ordinary pull requests. The first makes no mistake.
     * @param {Fake} repo
     * @returns {Promise<Fake[][]>}
     */
    async ordinaryWork(repo) {
      const pulls = [];
      for (const slips of SLIPS) pulls.push(await work(repo, "backend", [...slips, undefined]));
      /** @type {Fake[]} */
      const records = (await stage.server.audit()).filter(
        (/** @type {Fake} */ each) => each.repository === repo.fullName,
      );
      return pulls.map(({ number }) => records.filter(({ pullRequest }) => pullRequest === number));
    },

    /**
     * Leaves one breaker open, one halted and one escalated, and has one run meet an outage.
     * @param {Fake[]} repos
     */
    async trouble([first, second, third]) {
      const stuck = await work(second, "research", [NO_WORK, TOO_LONG, NO_WORK, NO_WORK]);
      const halted = await work(third, "devops", [NO_ADVICE]);
      await send(
        halted.comment("maria", "/handoff-gate halt The cache is being replaced, so this can wait").event(),
      );
      const escalated = await work(first, "frontend", [NO_FILE, ONE_SENTENCE, NO_PRIORITY]);
      stage.github.faults.fail("/git/blobs/", { times: 5, status: 502, message: "Server Error" });
      return { stuck, halted, escalated, unlucky: await work(second, "qa", [undefined]) };
    },
  };
}
