/** Few enough for any statement's limit on parameters, and for SQLite not to hold up a webhook. */
export const BATCH_SIZE = 500;

export async function inBatches<Item, Row>(
  items: readonly Item[],
  query: (batch: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < items.length; start += BATCH_SIZE)
    rows.push(...(await query(items.slice(start, start + BATCH_SIZE))));
  return rows;
}
