export interface Context {
  cwd: string;
  conversation?: string;
  /** Set when the event is a subagent's. */
  subagent?: { id: string; type: string };
}

export interface StartEvent extends Context {
  moment: "start";
  /** False when an earlier conversation is resumed or compacted. */
  isFresh: boolean;
}

export interface StopEvent extends Context {
  moment: "stop";
  /** False if the agent was interrupted or may not edit, so that sending it back would be no use. */
  canResume: boolean;
  /** A hook has already sent the agent back in this turn. */
  isRepeat: boolean;
  /** The agent's last message, where the vendor sends it with the stop. */
  message?: string;
  /** The ids of the subagents that are still at work in the background. */
  runningSubagents: string[];
  /** Equal only for two reports of one stop. */
  stamp?: string;
}

/** What the agent said to its user. Cursor sends this before a stop, which holds no message. */
export interface MessageEvent extends Context {
  moment: "message";
  message: string;
}

export interface WriteEvent extends Context {
  moment: "write";
  paths: string[];
}

export interface ShellResult {
  /** Standard output and standard error, without the vendor's wrapping. */
  output: string;
  /** Undefined where the vendor neither gives nor implies it. */
  exitCode?: number;
  /** Interrupted, timed out or still running in the background. */
  isUnfinished: boolean;
}

/** A shell command has returned, or failed. */
export interface ShellEvent extends Context, ShellResult {
  moment: "shell";
  command: string;
  /** The files that the command seems to redirect its output to. */
  paths: string[];
}

/** A call of the tool that starts a subagent: before it runs, or when it has returned. */
export interface SpawnEvent extends Context {
  moment: "spawn" | "spawn-result";
  type: string;
  prompt: string;
  /** The vendor's id for the call, if it gives one. */
  call?: string;
  /** The subagent outlives the call. */
  inBackground: boolean;
  /** The subagent's answer, where the call's result holds it. */
  message?: string;
}

/** What an agent reports to a hook, in the same terms for every vendor. */
export type HookEvent = StartEvent | StopEvent | MessageEvent | WriteEvent | ShellEvent | SpawnEvent;
