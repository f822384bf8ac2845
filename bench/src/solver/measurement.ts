/** What one solver made of a list of deals. */
export interface Measurement<Answer> {
  /** User and system time for them all. */
  readonly cpuMs: number;
  readonly answers: readonly Answer[];
}

/** Times this process, with its compiler and collector threads. */
export function measure<Answer>(work: () => Answer[]): Measurement<Answer> {
  const before = process.cpuUsage();
  const answers = work();
  const { user, system } = process.cpuUsage(before);
  return { cpuMs: (user + system) / 1000, answers };
}

export function joined<Answer>(parts: readonly Measurement<Answer>[]): Measurement<Answer> {
  return {
    cpuMs: parts.reduce((sum, { cpuMs }) => sum + cpuMs, 0),
    answers: parts.flatMap(({ answers }) => answers),
  };
}
