import type { HookEvent } from "./events.js";

/** The moments at which a hook has something to say. */
type Moment = "stop" | "write" | "spawn";

export interface Subscription {
  event: string;
  /** What the hook hears of through this entry. */
  moments: readonly HookEvent["moment"][];
  /** The matcher's alternatives. */
  tools?: readonly string[];
  /** Alternatives that the first release's entries lack, which an upgrade adds. */
  laterTools?: readonly string[];
}

export interface Vendor {
  name: string;
  title: string;
  /** The file that holds its hooks, from the repository's root. */
  settings: string;
  /** Files and folders which show that a repository uses it. */
  signs: readonly string[];
  /** What a settings file must hold besides `hooks`. */
  preamble?: Record<string, unknown>;
  subscriptions: readonly Subscription[];
  /** Its tool that runs a shell command. */
  shellTool: string;
  /** A variable that holds the project's root even while the agent works in another worktree. */
  rootVariable?: string;
  /** It ends a turn by itself once a hook has blocked this many stops in a row. */
  maxBlocks?: number;
  /** It reads the project's settings only when it is started in the repository's root. */
  needsRoot?: boolean;
  /** It runs hooks in PowerShell on Windows. */
  mayUsePowerShell?: boolean;
  /** Whether a write by a subagent carries that subagent's id. */
  namesWriters?: boolean;
  /** A step that is left to the user after installing. */
  afterInstall?: string;
  entry(command: string, subscription: Subscription): object;
  /** Sends `text` to the agent, and refuses the stop or the spawn. */
  object: Record<Moment, (text: string, event: HookEvent) => object>;
  /** Adds `text` to the result of a write, and refuses nothing. */
  advise(text: string): object;
  /** Lets the agent go on, with a note for its user. */
  consent(moment: Moment | undefined, note?: string): object;
}
