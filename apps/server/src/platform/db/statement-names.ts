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
    // A prepared `*` would fail once a newer node has added a column.
    const isStable = args.length <= MOST_PARAMETERS && !sql.includes('*');
    if (isStable && names.size < MOST_NAMES && !names.has(sql)) names.set(sql, `s${names.size}`);
    return names.get(sql) ?? '';
  };
}
