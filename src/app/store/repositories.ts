import { inBatches } from "./batches.js";
import type { Database, Tables } from "./schema.js";

export type Repository = Tables["repositories"];

/** Sightings come oldest first. */
export async function noteRepositories(transaction: Database, sightings: Repository[]): Promise<void> {
  const latest = new Map(
    sightings.map((each) => [`${each.installation_id}/${each.repository_id}/${each.name}`, each]),
  );
  await inBatches([...latest.values()], (batch) =>
    transaction
      .insertInto("repositories")
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(["installation_id", "repository_id", "name"])
          .doUpdateSet((eb) => ({ updated_at: eb.ref("excluded.updated_at") }))
          .whereRef("excluded.updated_at", ">", "repositories.updated_at"),
      )
      .execute(),
  );
}

/** Under every name that they have had, oldest first. */
export const knownRepositories = (database: Database): Promise<Repository[]> =>
  database.selectFrom("repositories").selectAll().orderBy("updated_at").execute();
