import type { Vendor } from "./vendors/vendor.js";

export interface HookFlags {
  audit?: boolean;
  /** The hook was started by a plugin or an extension, not by the project's settings. */
  plugin?: boolean;
}

/** One call of a hook. */
export interface Call extends HookFlags {
  vendor: Vendor;
  /** Milliseconds since 1970. */
  startedAt: number;
}

/** With none of these, the agent goes on. */
export interface Answer {
  /** Goes to the agent, and refuses its stop or its spawn. */
  objection?: string;
  /** Goes to the agent after a write, and refuses nothing. */
  advice?: string;
  /** Goes to the agent's user. */
  note?: string;
}

export const channelOf = ({ vendor, plugin }: Call): string =>
  plugin ? `${vendor.name}-plugin` : vendor.name;
