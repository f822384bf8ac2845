/** Each connection keeps a plan for each name. */
export const MOST_NAMES = 400;
/** A statement with more has a list in it, and so another text for each length of that list. */
const MOST_PARAMETERS = 32;

/**
 * Names statements, so that a connection plans each once. Planning a read of a room costs four
 * times as much as running it. An empty name has a statement planned afresh.
 */
export function statementNamer(): (query: { sql: string; args: readonly unknown[] }) => string {
  const names = new Map<string, string>();
  return ({ sql, args }) => {
    const hasRoom = names.size < MOST_NAMES && args.length <= MOST_PARAMETERS;
    if (hasRoom && !names.has(sql) && !givesEveryColumn(sql)) names.set(sql, `s${names.size}`);
    return names.get(sql) ?? '';
  };
}

/**
 * A prepared statement fails once its result has other columns, as a `*` does when a newer node
 * adds one. Within brackets a `*` does no harm, and Prisma puts one in every join.
 */
function givesEveryColumn(sql: string): boolean {
  const outer = sql.replace(/\([^()]*\)/g, '');
  return outer === sql ? sql.includes('*') : givesEveryColumn(outer);
}
