import { MISTAKES, reportBy } from "./reports.js";

/** @import { Fake, Stage } from "./stage.js" */
/** @typedef {string | undefined} Mistake */

const [PAST_END, NO_FILE, TOO_LONG, NO_ADVICE, ONE_SENTENCE, NO_PRIORITY, NO_EVIDENCE, INJECTION] =
  Object.keys(MISTAKES);

/**
 * Each agent's number of pull requests, and the mistakes that some of them make, push by push.
 * @type {Record<string, { pulls: number, slips: Record<number, Mistake[]> }>}
 */
const TEAM = {
  backend: { pulls: 24, slips: { 9: [PAST_END] } },
  frontend: { pulls: 20, slips: { 2: [NO_FILE, PAST_END], 7: [TOO_LONG], 17: [ONE_SENTENCE] } },
  qa: { pulls: 16, slips: {} },
  research: {
    pulls: 12,
    slips: { 1: [TOO_LONG], 5: [TOO_LONG, NO_EVIDENCE, NO_FILE], 8: [INJECTION], 10: [TOO_LONG] },
  },
  devops: { pulls: 8, slips: { 3: [NO_PRIORITY, NO_ADVICE], 6: [INJECTION] } },
};

/**
 * @param {Stage} stage
 * @param {Fake} repo
 */
export function scenes({ app, server }, repo) {
  /** @param {Fake} event */
  async function send(event) {
    await app.deliver(event);
    await server.idle();
  }

  /**
   * Makes each mistake in a push of its own. An undefined one is a valid report.
   * @param {string} agent
   * @param {string} task
   * @param {Mistake[]} mistakes
   * @param {(pull: Fake, mistake: Mistake, push: number) => void} afterEach
   */
  async function work(agent, task, mistakes, afterEach = () => {}) {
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

  /**
   * @param {Fake} pull
   * @param {string} what
   */
  function tell(pull, what) {
    const { conclusion, output } = pull.check("handoff-gate/breaker");
    console.log(`${what}\n    ${conclusion}: ${output.title}`);
  }

  return {
    async intoTheBreakerAndOut() {
      const mistakes = [
        PAST_END,
        NO_FILE,
        TOO_LONG,
        NO_ADVICE,
        ONE_SENTENCE,
        NO_PRIORITY,
        NO_EVIDENCE,
        undefined,
      ];
      const pull = await work("debug", "CACHE-7", mistakes, (pushed, mistake, push) =>
        tell(pushed, `Push ${push}: the report ${mistake ?? "is valid at last"}.`),
      );
      console.log(`\nThe pull request's one comment:\n\n${pull.comments[0].body.replace(/^/gm, "  | ")}\n`);
      for (const login of ["debug-operator", "maria"]) {
        await send(pull.comment(login, "/handoff-gate reset").event());
        tell(
          pull,
          `${login}, who may ${login === "maria" ? "write" : "only read"}, says /handoff-gate reset.`,
        );
      }
    },

    async ordinaryDay() {
      const days = Object.entries(TEAM).flatMap(([agent, { pulls, slips }]) =>
        Array.from({ length: pulls }, (_, index) => ({
          agent,
          at: index / pulls,
          slips: slips[index] ?? [],
        })),
      );
      for (const [index, { agent, slips }] of days.toSorted((a, b) => a.at - b.at).entries()) {
        await work(agent, `SHOP-${100 + index}`, [...slips, undefined]);
        if (index === 40) await work("debug", "CACHE-8", [NO_FILE, PAST_END, NO_FILE, PAST_END, NO_FILE]);
        if (index === 60)
          await send(
            (await work("debug", "CACHE-9", [NO_EVIDENCE])).comment("maria", "/handoff-gate halt").event(),
          );
      }
    },
  };
}
