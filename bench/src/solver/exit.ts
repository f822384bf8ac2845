import { SetupError } from './settings';

/** Runs a benchmark that gives its failed checks. It exits with 1 for those, and 2 if it cannot run. */
export function runAndReport(benchmark: () => readonly string[]): void {
  try {
    for (const failure of benchmark()) {
      console.error(`FAILED ${failure}`);
      process.exitCode = 1;
    }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
