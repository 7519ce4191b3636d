import builtIn from "virtual:tests/runners";
import type { Runner, Runners } from "./settings.js";

function extend(base: Runner, own: Runner): Runner {
  const joined = Object.entries(own).map(([key, value]) => {
    const known = base[key as keyof Runner];
    return [key, Array.isArray(value) && Array.isArray(known) ? [...value, ...known] : value];
  });
  return { ...base, ...Object.fromEntries(joined) };
}

/** A config's runners, then the built-in ones. An entry with a built-in name adds to that runner's lists. */
export function runnersWith(own: Runners = {}): Runners {
  const names = new Set([...Object.keys(own), ...Object.keys(builtIn)]);
  return Object.fromEntries([...names].map((name) => [name, extend(builtIn[name] ?? {}, own[name] ?? {})]));
}
