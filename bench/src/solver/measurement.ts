/** What one solver made of a list of deals. */
export interface Measurement {
  /** User and system time for them all. */
  readonly cpuMs: number;
  /** For each deal, whether it can be won. */
  readonly verdicts: readonly boolean[];
}
