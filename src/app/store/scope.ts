import { type RawBuilder, sql } from "kysely";

/** The ids of the repositories that a query may read. Undefined is all of them. */
export type Repositories = readonly number[] | undefined;

/** The records that a page is about. */
export interface Scope {
  repositories: Repositories;
  since: number;
}

/** The ids are written into the statement, since a person can have more than it may have parameters. */
export function isIn(
  repositories: Repositories,
  column: RawBuilder<unknown> = sql`repository_id`,
): RawBuilder<boolean> {
  if (!repositories) return sql`1 = 1`;
  if (repositories.length === 0) return sql`1 = 0`;
  return sql`${column} in (${sql.raw(repositories.map(Number).join())})`;
}
