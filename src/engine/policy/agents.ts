import agentsByName from "virtual:data/agents";
import picomatch from "picomatch";
import type { Settings } from "../config/settings.js";

interface Authorship {
  author: string;
  branch: string;
  labels?: readonly string[];
}

const knownAgents = Object.values(agentsByName);

const WELL_KNOWN = {
  logins: knownAgents.flatMap(({ logins }) => logins),
  branches: knownAgents.flatMap(({ branches = [] }) => branches),
  labels: [],
};

const plainLogin = (login: string) => login.replace(/^@/, "").toLowerCase();

/** Whether a config's login means this author. Any of a well-known agent's logins stands for the others. */
function isSameAuthor(configured: string, author: string): boolean {
  const pair = [plainLogin(configured), plainLogin(author)];
  return (
    pair[0] === pair[1] ||
    knownAgents.some(({ logins }) => pair.every((login) => logins.map(plainLogin).includes(login)))
  );
}

/** Whether a pull request is an agent's: by the config's `breaker.agents`, or else by the well-known agents. */
export function isByAgent(
  { author, branch, labels = [] }: Authorship,
  agents: Settings["breaker"]["agents"] = WELL_KNOWN,
): boolean {
  return (
    agents.logins.some((login) => isSameAuthor(login, author)) ||
    agents.branches.some((glob) => picomatch.isMatch(branch, glob, { dot: true })) ||
    agents.labels.some((wanted) => labels.some((label) => label.toLowerCase() === wanted.toLowerCase()))
  );
}
