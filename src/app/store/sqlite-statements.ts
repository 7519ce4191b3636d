import type { SqliteStatement } from "kysely";
import type Sqlite from "libsql";

const NEEDS_NO_LOCK = /^\s*(?:select|pragma|vacuum)\b/i;

function locked<T>(connection: Sqlite.Database, write: () => T): T {
  connection.exec("begin immediate");
  try {
    const result = write();
    connection.exec("commit");
    return result;
  } finally {
    if (connection.inTransaction) connection.exec("rollback");
  }
}

/**
 * libsql leaves a prepared statement running if it finds the database locked, and no later write is committed
 * until that statement is collected. So the lock is always taken first, by `exec`, which cleans up after itself.
 */
export function prepare(connection: Sqlite.Database, text: string): SqliteStatement {
  const statement: SqliteStatement = connection.prepare(text);
  if (connection.inTransaction || NEEDS_NO_LOCK.test(text)) return statement;
  return {
    reader: statement.reader,
    run(parameters) {
      if (text !== "begin") return locked(connection, () => statement.run(parameters));
      connection.exec("begin immediate");
      return { changes: 0, lastInsertRowid: 0 };
    },
    all: (parameters) => locked(connection, () => statement.all(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
}
