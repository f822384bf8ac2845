import { Prisma } from './generated/client';

/**
 * What follows `INSERT INTO table`, for at least one row. The first row's fields name the columns.
 * Hot paths use it because Prisma compiles each `createMany` afresh, which costs more than the rest
 * of the statement. Unlike Prisma, it makes no ids.
 */
export function rowsFor(table: string, rows: readonly object[]): Prisma.Sql {
  const columns = Prisma.raw(`"${Object.keys(rows[0] ?? {}).join('", "')}"`);
  return Prisma.sql`(${columns}) SELECT ${columns}
    FROM json_populate_recordset(NULL::${Prisma.raw(table)}, ${JSON.stringify(rows)}::json)`;
}

/** Makes dates of the times in a row that was read as JSON. Their columns are named so: `seenAt`. */
export function withDates<Row extends object>(row: Row): Row {
  const columns = row as Record<string, unknown>;
  for (const name in columns) {
    const value = columns[name];
    if (typeof value === 'string' && name.endsWith('At')) columns[name] = new Date(`${value}Z`);
  }
  return row;
}
