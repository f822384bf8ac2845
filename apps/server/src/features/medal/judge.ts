import { after } from '../../platform/clock';
import type { Db } from '../../platform/db/database';
import { transaction } from '../../platform/db/transaction';
import { StatusLog } from '../../platform/log';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import { lockOwners } from '../players';
import { updateStandings } from './posting';
import type { MedalSolver } from './solver';
import type { Verdict } from './solving';
import { claimLines, findOwners, saveVerdicts } from './store';

/** If the node that claimed some lines dies, another takes them after this long. */
export const CLAIM_MS = 20_000;
const LINES_IN_PASS = 300;
/** A pass costs the same for one line as for a hundred, so in a crowd it pays to wait for more. */
const CROWD = { lines: 10, restMs: 5000 };
/** The embedded database has one connection, so an action waits for any transaction before it. */
const VERDICTS_IN_TRANSACTION = 10;

/** Works out the strokes lost of finished Medals. All that wait share one pass of the solver. */
export class Judge implements DueWork {
  #judging: Promise<void> | undefined;
  /** By `performance.now()`. */
  #restsUntil = 0;
  readonly #status: StatusLog;

  constructor(
    private readonly env: Environment,
    private readonly solver: MedalSolver,
  ) {
    this.#status = new StatusLog(env.log, {
      failed: 'could not judge Medals',
      recovered: 'judging Medals again',
    });
  }

  /** It does not wait for the solver, since a long sweep would mark the node as stuck. */
  runDue(): Promise<null> {
    this.#judging ??= this.#judgeAll()
      .catch((error: unknown) => {
        if (!this.solver.stopped) this.#status.failed(error);
      })
      .finally(() => (this.#judging = undefined));
    return Promise.resolve(null);
  }

  async stop(): Promise<void> {
    await this.solver.stop();
    await this.#judging;
  }

  async #judgeAll(): Promise<void> {
    const { db, clock } = this.env;
    while (!this.solver.stopped && performance.now() >= this.#restsUntil) {
      const now = clock.now();
      const claims = await claimLines(db, now, after(now, CLAIM_MS), LINES_IN_PASS);
      if (claims.length === 0) return;
      const verdicts = await this.solver.run('judge', claims);
      while (verdicts.length > 0) {
        const some = verdicts.splice(0, VERDICTS_IN_TRANSACTION);
        await transaction(db, (tx) => post(tx, some));
      }
      this.#status.succeeded();
      const isCrowd = claims.length >= CROWD.lines && claims.length < LINES_IN_PASS;
      if (isCrowd) this.#restsUntil = performance.now() + CROWD.restMs;
    }
  }
}

async function post(tx: Db, verdicts: readonly Verdict[]): Promise<void> {
  const attemptIds = verdicts.map(({ attemptId }) => attemptId);
  const { rows, playerIds } = await lockOwners(tx, () => findOwners(tx, attemptIds));
  await saveVerdicts(tx, verdicts);
  await updateStandings(tx, playerIds, [...new Set(rows.map(({ day }) => day))]);
}
