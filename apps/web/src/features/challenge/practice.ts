import {
  act,
  type Attempt,
  type Deal,
  isCleared,
  PAR,
  parseBoard,
  startAttempt,
  unwrap,
} from '@under-par/engine';
import { type GhostView, type Outcome, paceOf, type ReplayView } from '@under-par/protocol';

import type { AttemptState } from '@/features/attempt/remote-attempt';
import { type Intent, interpret } from '@/features/table/intent';
import { Store } from '@/state/store';

type Recording = Pick<ReplayView, 'playerId' | 'name' | 'rules' | 'board' | 'actions' | 'times'>;

/** A sprint against a replay. The deal is no secret, so it runs in the browser and is not ranked. */
export class Practice {
  readonly store: Store<AttemptState>;
  readonly ghost: GhostView;
  #attempt: Attempt<Deal>;
  #resignedMs: number | undefined;

  /** `elapsed` gives the time since "go". */
  constructor(
    replay: Recording,
    private readonly elapsed: () => number,
  ) {
    const game = { rules: replay.rules, deal: unwrap(parseBoard(replay.board)) };
    this.#attempt = startAttempt(game.rules, game.deal);
    this.store = new Store({ ...this.#shown(), future: '' });

    // The ghost stops when it first clears, even if the replay goes on.
    const whole = paceOf(game, replay);
    const cleared = whole.findIndex(([, , best]) => best <= PAR);
    const pace = cleared < 0 ? whole : whole.slice(0, cleared + 1);
    const best = pace.at(-1)?.[2] ?? this.#attempt.best.score;
    const timeMs = pace.find((step) => step[2] === best)?.[0] ?? 0;
    this.ghost = { playerId: replay.playerId, name: replay.name, best, timeMs, pace };
  }

  get outcome(): Outcome {
    const { score, timeMs } = this.#attempt.best;
    return { best: score, timeMs };
  }

  /** How long the run took, once it is over. */
  get endMs(): number | undefined {
    return isCleared(this.#attempt.position) ? this.#attempt.best.timeMs : this.#resignedMs;
  }

  readonly ask = (intent: Intent): void => {
    const { position, future, locked } = this.store.get();
    if (locked) return;
    const step = interpret(position, future, intent);
    if (!step.ok) {
      this.store.patch({ misplay: { move: step.move, code: step.code } });
      return;
    }
    this.#attempt = unwrap(act(this.#attempt, step.value.actions, this.elapsed()));
    this.store.set({ ...this.#shown(), future: step.value.future });
  };

  readonly resign = (): void => {
    this.#resignedMs ??= this.elapsed();
    this.store.patch({ locked: true });
  };

  #shown(): Omit<AttemptState, 'future'> {
    const { position, seq, best } = this.#attempt;
    return { position, seq, best, locked: isCleared(position) };
  }
}
