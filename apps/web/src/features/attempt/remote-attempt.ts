import {
  type Best,
  dealView,
  DRAW,
  isMove,
  legalMoves,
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

/** From this many actions left, a table shows how many. */
export const WARN_AT_ACTIONS_LEFT = 500;

/** How an attempt reaches the server, the browser's storage and the player. */
export interface AttemptChannel {
  /** Resolves with the server's verdict, however many tries that takes. */
  send(input: ActInput): Promise<ActAnswer>;
  isUp(): boolean;
  /** Saves the outbox, so that it survives a reload. */
  save(outbox: Outbox): void;
  /** Tells the player that actions which the table showed do not count. */
  reportLoss(loss: Loss): void;
}

export interface AttemptState extends TableState {
  readonly position: Position;
  /** The length of the log once the outbox is in it. */
  readonly seq: number;
  /** The best score of any line, the outbox's included, and that line. */
  readonly best: Omit<Best, 'timeMs'>;
}

interface RemoteState extends AttemptState {
  /** Whether no draw has been undone, in the outbox either. */
  readonly clean: boolean;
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
  #deferred: Intent[] = [];
  /** The newest view from the server. Another tab's moves can put it ahead of `#confirmed`. */
  #latest: AttemptView;
  #onDelivered: (() => void)[] = [];

  constructor(
    view: AttemptView,
    private readonly channel: AttemptChannel,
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
      // While the connection is down, drop further taps on the stock: the player is retrying, not
      // asking for more cards.
      if (intent !== DRAW || this.channel.isUp()) this.#deferred.push(intent);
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

  /** Takes in the attempt as the server has it, from a read or from another tab. */
  adopt(view: AttemptView): void {
    if (view.seq < this.#latest.seq || this.#latest.final) return;
    this.#latest = view;
    // While a batch is in flight, wait for its answer, which says what became of it.
    if (view.final || (!this.#sent && view.seq > this.#confirmed.seq)) this.#reset(view);
  }

  /** Resolves once the server has every action, so that signing cannot overtake one. */
  delivered(): Promise<void> {
    return this.#sent
      ? new Promise((resolve) => this.#onDelivered.push(resolve))
      : Promise.resolve();
  }

  /** Resumes a saved outbox, less whatever the server already has. */
  #recover({ seq, sent, queued }: Outbox): void {
    const view = this.#confirmed;
    if (view.seq === seq) [this.#sent, this.#queued] = [sent, queued];
    else if (view.seq === seq + sent.length) this.#queued = queued;
    // Another device may have brought the log to the same length by other moves.
    if (view.final || !replay(view, this.#sent + this.#queued)) this.#sent = this.#queued = '';
    // An outbox that begins after the view belongs to another tab, so nothing of it is lost.
    const missing = view.seq >= seq && view.seq < seq + sent.length + queued.length;
    if (missing && this.#sent + this.#queued === '') this.#reportLoss(view);
  }

  #flush(): void {
    const idle = !this.#sent && this.#queued !== '';
    if (idle) {
      this.#sent = this.#queued.slice(0, LIMITS.actionsInBatch);
      this.#queued = this.#queued.slice(LIMITS.actionsInBatch);
    }
    const { id, seq } = this.#confirmed;
    this.channel.save({ attemptId: id, seq, sent: this.#sent, queued: this.#queued });
    if (idle) void this.#deliver();
    else if (!this.#sent) for (const resolve of this.#onDelivered.splice(0)) resolve();
  }

  async #deliver(): Promise<void> {
    const { id, seq } = this.#confirmed;
    const actions = this.#sent;
    const answer = await this.channel.send({ attemptId: id, seq, actions });
    if (this.#confirmed.final) return;

    const answered = answer.attempt ?? this.#confirmed;
    if (answered.seq >= this.#latest.seq) this.#latest = answered;
    const isAsSent = answer.ok && this.#latest.seq === seq + actions.length;
    const rest = isAsSent ? this.#queued : this.#restAfter(this.#latest);
    if (rest === undefined || this.#latest.final) {
      this.#reset(this.#latest);
      return;
    }
    this.#confirmed = this.#latest;
    [this.#sent, this.#queued] = ['', rest];
    this.store.patch(this.#derive());
    for (const intent of this.#deferred.splice(0)) this.ask(intent);
    this.#flush();
  }

  /** The rest of the outbox, if a view holds its first actions, as when another tab has sent them. */
  #restAfter(view: AttemptView): string | undefined {
    const pending = this.#sent + this.#queued;
    const taken = view.seq - this.#confirmed.seq;
    if (taken <= 0) return undefined;
    const reached = replay({ ...this.#confirmed, seen: view.seen }, pending.slice(0, taken));
    return reached?.position.line === view.line ? pending.slice(taken) : undefined;
  }

  #reportLoss(view: AttemptView): void {
    this.channel.reportLoss(view.final ? 'late' : 'overtaken');
  }

  /** Replaces the table with the server's attempt, and drops every action that is pending. */
  #reset(view: AttemptView): void {
    const movedOn = view.final || view.seq > this.#confirmed.seq;
    if (this.#sent && movedOn && this.#restAfter(view) !== '') this.#reportLoss(view);
    this.#confirmed = view;
    this.#sent = this.#queued = '';
    this.#deferred = [];
    this.store.set({ ...this.#derive(), future: '' });
    this.#flush();
  }

  #derive(): Omit<RemoteState, 'future'> {
    const pending = this.#sent + this.#queued;
    const shown = replay(this.#confirmed, pending);
    if (!shown) throw new Error('The outbox holds an action that the table refused');
    const seq = this.#confirmed.seq + pending.length;
    const { goal, undo: hasUndo } = this.#confirmed;
    const over =
      scoreOf(shown.position) <= goal ||
      seq >= LIMITS.actionsInAttempt ||
      (!hasUndo && legalMoves(shown.position).length === 0);
    return { ...shown, seq, saved: this.#confirmed, locked: this.#confirmed.final || over };
  }
}

/** The position after some more actions. It stops short of a last draw whose card is unseen. */
function replay(
  view: AttemptView,
  actions: string,
): (Pick<RemoteState, 'position' | 'best' | 'clean'> & { drawing: boolean }) | undefined {
  let { clean } = view;
  let best = { score: view.best, line: view.bestLine };
  let position = unwrap(playLine(startPosition(view.rules, dealView(view, view.seen)), view.line));
  for (const [index, action] of Array.from(actions).entries()) {
    const next = isMove(action) ? play(position, action) : undo(position);
    if (!next.ok) {
      const waits = next.code === 'unseen-card' && index === actions.length - 1;
      return waits ? { position, best, clean, drawing: true } : undefined;
    }
    clean &&= next.value.drawn >= position.drawn;
    position = next.value;
    if (scoreOf(position) < best.score) best = { score: scoreOf(position), line: position.line };
  }
  return { position, best, clean, drawing: false };
}
