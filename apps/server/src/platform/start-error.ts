/** A cause that the operator can mend. Its message is the one line that they are shown. */
export class StartError extends Error {
  constructor(problem: string, cause?: unknown, wayOut?: string) {
    const what = cause === undefined ? problem : `${problem}: ${describe(cause)}`;
    super(wayOut === undefined ? what : `${what}. ${wayOut}`, { cause });
  }
}

function describe(cause: unknown): string {
  // A name with several addresses fails once for each, under an empty message.
  if (cause instanceof AggregateError) return describe(cause.errors[0]);
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ');
}
