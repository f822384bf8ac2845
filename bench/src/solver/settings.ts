import { basename, resolve } from 'node:path';

import { isRules, RULES, type Rules } from '@under-par/engine';

/** A reason why the benchmark cannot run, for the person who ran it to put right. */
export class SetupError extends Error {}

export interface Settings {
  /** The peer's `multi-bhs-solver`. */
  readonly binary: string;
  /** The benchmark takes PySolFC deals from 1 to this. */
  readonly dealCount: number;
  readonly ruleSets: readonly Rules[];
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const { BLACK_HOLE_SOLVE: binary, DEALS: deals = '1000', INIT_CWD: invokedIn = '.' } = env;
  if (!binary) {
    throw new SetupError(
      'Set BLACK_HOLE_SOLVE to the path of multi-bhs-solver, ' +
        'built from https://github.com/shlomif/black-hole-solitaire.',
    );
  }
  if (!/^[1-9]\d{0,3}$/.test(deals)) {
    throw new SetupError(`DEALS must be a whole number from 1 to 9999, not "${deals}".`);
  }
  if (env.RULES !== undefined && !isRules(env.RULES)) {
    throw new SetupError(`RULES must be one of ${RULES.join(', ')}, not "${env.RULES}".`);
  }
  return {
    ruleSets: env.RULES === undefined ? RULES : [env.RULES],
    // A bare name is looked up on the PATH; a script runs elsewhere than where it was typed.
    binary: basename(binary) === binary ? binary : resolve(invokedIn, binary),
    dealCount: Number(deals),
  };
}
