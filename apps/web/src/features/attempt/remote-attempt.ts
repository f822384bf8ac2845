import {
  type Best,
  dealView,
  DRAW,
  isMove,
  play,
  playLine,
  type Position,
  scoreOf,
  startPosition,
  undo,
  unwrap,
} from '@under-par/engine';
import { type ActAnswer, type ActInput, type AttemptView, LIMITS } from '@under-par/protocol';

import { type Intent, interpret } from '@/features/table/intent';
import type { TableState } from '@/features/table/table-state';
import { Store } from '@/state/store';

/** Actions that the table shows and the server has not yet confirmed. */
export interface Outbox {
  readonly attemptId: string;
  /** The length of the log before them. */
  readonly seq: number;
  /** In flight, and resent unchanged until it is answered. */
  readonly sent: string;
  readonly queued: string;
}

/** Why actions were dropped: the attempt had ended, or another tab or device had moved first. */
export type Loss = 'late' | 'overtaken';

export interface Link {
  /** Resolves with the server's verdict, however many tries that takes. */
  send(input: ActInput): Promise<ActAnswer>;
  isUp(): boolean;
  /** Keeps the outbox across a reload. */
  keep(outbox: Outbox): void;
  /** Tells the player that actions which the table showed do not count. */
  lose?(loss: Loss): void;
}

export interface AttemptState extends TableState {
  readonly position: Position;
  /** The length of the log once the outbox is in it. */
  readonly seq: number;
  /** The best score of any line, the outbox's included, and that line. */
  readonly best: Omit<Best, 'timeMs'>;
}

interface RemoteState extends AttemptState {
  /** The attempt as the server has it, without the outbox. */
  readonly saved: AttemptView;
}

/** An attempt that the server keeps. Plays and undos show at once; only a new card is waited for. */
export class RemoteAttempt {
  readonly store: Store<RemoteState>;
  #confirmed: AttemptView;
  #sent = '';
  #queued = '';
  /** What the player did while a draw was waiting for its card. */
  #held: Intent[] = [];
  /** The furthest that the server is known to be, which another tab may have taken it to. */
  #latest: AttemptView;
  #onDelivered: (() => void)[] = [];

  constructor(
    view: AttemptView,
    private readonly link: Link,
    outbox?: Outbox,
  ) {
    this.#confirmed = this.#latest = view;
    if (outbox?.attemptId === view.id) this.#recover(outbox);
    this.store = new Store<RemoteState>({ ...this.#derive(), future: '' });
    if (this.#sent) void this.#deliver();
    else this.#flush();
  }

  get id(): string {
    return this.#confirmed.id;
  }

  readonly ask = (intent: Intent): void => {
    const { position, future, locked, drawing, seq } = this.store.get();
    if (locked) return;
    if (drawing) {
      // Tapping the stock again on a dead line is knocking, not a wish for more cards.
      if (intent !== DRAW || this.link.isUp()) this.#held.push(intent);
      return;
    }
    const step = interpret(position, future, intent);
    if (!step.ok) {
      this.store.patch({ misplay: { move: step.move, code: step.code } });
      return;
    }
    this.#queued += step.value.actions.slice(0, LIMITS.actionsInAttempt - seq);
    this.store.set({ ...this.#derive(), future: step.value.future });
    this.#flush();
  };

  /** Takes in the attempt as the server has it, from a resync or another tab. */
  adopt(view: AttemptView): void {
    if (view.seq < this.#latest.seq || this.#latest.final) return;
    this.#latest = view;
    // With a batch in flight, its answer settles things.
    if (view.final || (!this.#sent && view.seq > this.#confirmed.seq)) this.#reset(view);
  }

  /** Resolves once the server has every action, so that signing cannot overtake one. */
  delivered(): Promise<void> {
    return this.#sent
      ? new Promise((resolve) => this.#onDelivered.push(resolve))
      : Promise.resolve();
  }

  #recover({ seq, sent, queued }: Outbox): void {
    const view = this.#confirmed;
    if (view.seq === seq) [this.#sent, this.#queued] = [sent, queued];
    else if (view.seq === seq + sent.length) this.#queued = queued;
    // Another device may have brought the log to the same length by other moves.
    if (view.final || !replay(view, this.#sent + this.#queued)) this.#sent = this.#queued = '';
    // An outbox that begins beyond the view is that of a table in another tab.
    const missing = view.seq >= seq && view.seq < seq + sent.length + queued.length;
    if (missing && this.#sent + this.#queued === '') this.#lose(view);
  }

  #flush(): void {
    const idle = !this.#sent && this.#queued !== '';
    if (idle) {
      this.#sent = this.#queued.slice(0, LIMITS.actionsInBatch);
      this.#queued = this.#queued.slice(LIMITS.actionsInBatch);
    }
    const { id, seq } = this.#confirmed;
    this.link.keep({ attemptId: id, seq, sent: this.#sent, queued: this.#queued });
    if (idle) void this.#deliver();
    else if (!this.#sent) for (const resolve of this.#onDelivered.splice(0)) resolve();
  }

  async #deliver(): Promise<void> {
    const { id, seq } = this.#confirmed;
    const actions = this.#sent;
    const answer = await this.link.send({ attemptId: id, seq, actions });
    if (this.#confirmed.final) return;

    const truth = answer.attempt ?? this.#confirmed;
    if (truth.seq >= this.#latest.seq) this.#latest = truth;
    const isAsSent = answer.ok && this.#latest.seq === seq + actions.length;
    const rest = isAsSent ? this.#queued : this.#beyond(this.#latest);
    if (rest === undefined || this.#latest.final) {
      this.#reset(this.#latest);
      return;
    }
    this.#confirmed = this.#latest;
    [this.#sent, this.#queued] = ['', rest];
    this.store.patch(this.#derive());
    for (const intent of this.#held.splice(0)) this.ask(intent);
    this.#flush();
  }

  /** What is left of the outbox, if a view is a step on its way. Another tab may have sent that much. */
  #beyond(view: AttemptView): string | undefined {
    const pending = this.#sent + this.#queued;
    const taken = view.seq - this.#confirmed.seq;
    if (taken <= 0) return undefined;
    const reached = replay({ ...this.#confirmed, seen: view.seen }, pending.slice(0, taken));
    return reached?.position.line === view.line ? pending.slice(taken) : undefined;
  }

  #lose(view: AttemptView): void {
    this.link.lose?.(view.final ? 'late' : 'overtaken');
  }

  /** The server's attempt is not what this tab expected, so whatever was built on that goes. */
  #reset(view: AttemptView): void {
    const movedOn = view.final || view.seq > this.#confirmed.seq;
    if (this.#sent && movedOn && this.#beyond(view) !== '') this.#lose(view);
    this.#confirmed = view;
    this.#sent = this.#queued = '';
    this.#held = [];
    this.store.set({ ...this.#derive(), future: '' });
    this.#flush();
  }

  #derive(): Omit<RemoteState, 'future'> {
    const pending = this.#sent + this.#queued;
    const shown = replay(this.#confirmed, pending);
    if (!shown) throw new Error('The outbox holds an action that the table refused');
    const seq = this.#confirmed.seq + pending.length;
    const over = scoreOf(shown.position) <= this.#confirmed.goal || seq >= LIMITS.actionsInAttempt;
    return { ...shown, seq, saved: this.#confirmed, locked: this.#confirmed.final || over };
  }
}

/** The position after some more actions. It stops short of a last draw whose card is unseen. */
function replay(
  view: AttemptView,
  actions: string,
): (Pick<AttemptState, 'position' | 'best'> & { drawing: boolean }) | undefined {
  let best = { score: view.best, line: view.bestLine };
  let position = unwrap(playLine(startPosition(view.rules, dealView(view, view.seen)), view.line));
  for (const [index, action] of Array.from(actions).entries()) {
    const next = isMove(action) ? play(position, action) : undo(position);
    if (!next.ok) {
      const waits = next.code === 'unseen-card' && index === actions.length - 1;
      return waits ? { position, best, drawing: true } : undefined;
    }
    position = next.value;
    if (scoreOf(position) < best.score) best = { score: scoreOf(position), line: position.line };
  }
  return { position, best, drawing: false };
}
