import type { Probot } from "probot";
import type { GitHub } from "./github.js";
import type { Judges } from "./judges/judges.js";
import type { Metrics } from "./metrics.js";
import type { Task } from "./queue/tasks.js";
import type { Sink } from "./sink.js";
import type { Inbox } from "./store/inbox.js";
import type { Database } from "./store/schema.js";

/** What answering a webhook takes. */
export interface Services {
  database: Database;
  inbox: Inbox;
  github: GitHub;
  judges: Judges;
  metrics: Metrics;
  sink: Sink;
  log: Probot["log"];
  /** The public address of the server, if it has one and the dashboard is on. */
  dashboardOrigin?: string;
  /** Stores a task, and has it worked on. */
  enqueue: (delivery: string, task: Task) => Promise<void>;
  /** Deletes all that is stored of an installation, or of one of its repositories. */
  forget: (installation: number, repository?: number) => Promise<void>;
  /** Aborted when the server begins to shut down. */
  stopping: AbortSignal;
}
