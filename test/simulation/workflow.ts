import { answerComment, answerPullRequest } from "../../src/github/action/jobs.js";
import { Bookkeeper } from "../../src/github/bookkeeper.js";
import { Session } from "../../src/github/session.js";
import { judge } from "./judge.js";

const permissions = { contents: "read", pull_requests: "write", checks: "write", actions: "write" };

/**
 * The example workflow on GitHub's runners. A concurrency group has one running job, and one waiting that the next
 * replaces. A person re-runs a job that died, could not check, or asked for it.
 */
export function workflow(scheduler, repo) {
  const token = repo.workflowToken(permissions);
  const waiting = new Map();
  const toRerun = new Set();
  let rerunsSeen = 0;

  const flowFor = (job) => ({
    runner: "action",
    repository: { owner: "acme", repo: "shop" },
    client: scheduler.clientFor(job, token),
    login: "github-actions[bot]",
    judge,
    sleep: async () => job?.stop("GET after a pause"),
  });

  function queue(run) {
    const { comment, issue, number = issue.number } = run.event.payload;
    const group = comment && !comment.body.startsWith("/handoff-gate ") ? comment.id : number;
    waiting.get(group)?.finish("cancelled");
    waiting.set(group, Object.assign(run, { status: "queued", conclusion: null }));
  }

  const gateRunOf = (pull) =>
    repo.runs.findLast(({ event }) => event.pull === pull && event.headSha === pull.headSha);

  function end(run, outcome) {
    const { comment, issue } = run.event.payload;
    const isBroken = !outcome || outcome.error || outcome.failure;
    run.finish(isBroken || (!comment && outcome.conclusion === "failure") ? "failure" : "success");
    if (outcome?.error && !outcome.error.status) throw outcome.error;
    if (isBroken) toRerun.add(run);
    const isAsked = outcome?.view?.notes?.some((note) => /re-run/i.test(note));
    const gateRun = comment && (isBroken || isAsked) && gateRunOf(repo.pulls[issue.number - 1]);
    if (gateRun) toRerun.add(gateRun);
  }

  function start(group, run) {
    waiting.delete(group);
    run.status = "in_progress";
    const { comment, issue, number } = run.event.payload;
    const work = (job) =>
      comment
        ? answerComment(flowFor(job), issue.number, comment)
        : answerPullRequest(flowFor(job), number, run.event.headSha);
    scheduler.start(comment ? "comment job" : "gate job", work, (outcome) => end(run, outcome)).group = group;
  }

  return {
    checks: ["handoff-gate"],
    stallsOutlastRounds: false,
    send: (event) => event.payload.action === "closed" || queue(repo.world.startRun(event, { permissions })),
    async moves() {
      for (const run of repo.reruns.slice(rerunsSeen)) queue(run);
      rerunsSeen = repo.reruns.length;
      const busy = new Set([...scheduler.jobs].map(({ group }) => group));
      const starts = [...waiting].filter(([group]) => !busy.has(group));
      const reruns = busy.size + waiting.size > 0 ? [] : [...toRerun];
      return [
        ...starts.map((entry) => () => start(...entry)),
        ...reruns.map((run) => () => toRerun.delete(run) && queue(run)),
      ];
    },
    isWaiting: async () => false,
    async breaker({ number }) {
      const session = new Session(flowFor());
      return (await Bookkeeper.open(session, await session.pullRequest(number))).breaker;
    },
    freshFlow: () => flowFor(),
    jobConclusion: (pull) => gateRunOf(pull).conclusion,
  };
}
