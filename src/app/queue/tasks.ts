import * as z from "zod";

const id = z.int().positive();
const account = z.object({ login: z.string(), type: z.string().optional() });
const repository = z.object({ id, owner: z.string(), name: z.string() });
const sha = z.string().regex(/^\w+$/);

const comment = z.object({
  id,
  body: z.string(),
  user: account.nullable(),
  created_at: z.string().optional(),
  updated_at: z.string().optional(),
  performed_via_github_app: z.unknown().transform(Boolean).optional(),
});
const press = z.object({
  id: z.string(),
  externalId: z.string(),
  headSha: sha,
  identifier: z.string(),
  sender: account,
});
const group = z.object({ head_sha: sha, head_ref: z.string(), base_sha: sha, base_ref: z.string() });

const task = z.object({ version: z.literal(1).default(1), installation: id });

/** What the inbox keeps of a webhook. Parsing drops the rest of the payload. */
export const taskSchema = z.discriminatedUnion("type", [
  task.extend({ type: z.literal("pull"), repository, number: id, before: z.string().optional() }),
  task.extend({ type: z.literal("comment"), repository, number: id, comment }),
  task.extend({ type: z.literal("button"), repository, number: id, press }),
  task.extend({ type: z.literal("merge-group"), repository, group }),
  task.extend({ type: z.literal("commit"), repository, sha }),
  task.extend({ type: z.literal("removal"), repositoryIds: z.array(id) }),
  task.extend({ type: z.literal("uninstall") }),
]);

export type Task = z.output<typeof taskSchema>;
export type RepositoryTask = Extract<Task, { repository: unknown }>;

/**
 * What the inbox calls GitHub's news of one of our own checks. The job that published the check marks this as
 * answered, so it leads to a run only if that job died first, when the check may be out of date.
 */
export const checkDelivery = (check: number): string => `check#${check}`;

/** Tasks in one lane run one at a time, in the order of their arrival. */
export interface Lane {
  name: string;
  installation: number;
}

function subjectOf(task: Task): string {
  if (!("repository" in task)) return task.type;
  if ("number" in task) return `${task.repository.id}#${task.number}`;
  return `${task.repository.id}@${"sha" in task ? task.sha : task.group.head_sha}`;
}

export const laneOf = (task: Task): Lane => ({
  name: `${task.installation}/${subjectOf(task)}`,
  installation: task.installation,
});
