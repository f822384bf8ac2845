/** A problem that the operator can fix. They are shown its message, on one line, and no stack. */
export class StartError extends Error {
  constructor(problem: string, cause?: unknown, remedy?: string) {
    const what = cause === undefined ? problem : `${problem}: ${describe(cause)}`;
    super(remedy === undefined ? what : `${what}. ${remedy}`, { cause });
  }
}

function describe(cause: unknown): string {
  // A host with several addresses gives one error for each, wrapped in one with no message.
  if (cause instanceof AggregateError) return describe(cause.errors[0]);
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ');
}

const UNKNOWN_AUTHORITY = /^(UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|(DEPTH_ZERO_)?SELF_SIGNED_CERT)/;

/** Whether TLS failed because the peer's certificate is signed by an authority we do not trust. */
export function isUnknownAuthority(error: unknown): boolean {
  return error instanceof Error && 'code' in error && UNKNOWN_AUTHORITY.test(String(error.code));
}
