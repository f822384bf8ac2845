// A solo game's log is text, so that one game continues another if it starts with the other's log.
import {
  act,
  type ActionError,
  type Attempt,
  cardsLeft,
  type Deal,
  isStuck,
  ok,
  PAR,
  type Result,
  type Rules,
  startAttempt,
  withHint,
} from '@under-par/engine';

export interface SoloLog {
  /** Batches of actions, each with its time in milliseconds of play. */
  readonly log: [actions: string, timeMs: number][];
  /** How many batches came before the solver's first help. */
  readonly helpedAt: number | null;
}

/** What playing a log through results in. */
export interface SoloResult {
  readonly best: number;
  /** Whether it reached a win before any help or undone draw. */
  readonly clean: boolean;
  /** The cards in the columns where it stops. */
  readonly left: number;
  readonly stuck: boolean;
}

const HELP = '?';

/** As in `d@0;47@1800;?;uu@5200;`, where `?` is the first help. */
export const SOLO_LOG = /^(?:[1-7du]+@\d{1,12};)*(?:\?;(?:[1-7du]+@\d{1,12};)*)?$/;

export function makeSoloLog({ log, helpedAt }: SoloLog): string {
  const events = log.map(([actions, timeMs]) => `${actions}@${Math.max(0, Math.round(timeMs))}`);
  if (helpedAt !== null) events.splice(helpedAt, 0, HELP);
  return events.map((event) => `${event};`).join('');
}

/** Reads text that matches `SOLO_LOG`. */
export function parseSoloLog(text: string): SoloLog {
  const events = text.split(';').slice(0, -1);
  const log = events
    .filter((event) => event !== HELP)
    .map((event): [string, number] => {
      const [actions = '', timeMs] = event.split('@');
      return [actions, Number(timeMs)];
    });
  return { log, helpedAt: events.includes(HELP) ? events.indexOf(HELP) : null };
}

export function hasMoves(log: string): boolean {
  return log.includes('@');
}

/** The attempt after the last action. Help asked for after that action does not count. */
export function playSoloLog(
  rules: Rules,
  deal: Deal,
  { log, helpedAt }: SoloLog,
): Result<Attempt<Deal>, ActionError> {
  let attempt = startAttempt(rules, deal);
  for (const [index, [actions, timeMs]] of log.entries()) {
    const next = act(index === helpedAt ? withHint(attempt) : attempt, actions, timeMs);
    if (!next.ok) return next;
    attempt = next.value;
  }
  return ok(attempt);
}

export function soloResult({ best, cleanBest, position }: Attempt): SoloResult {
  return {
    best: best.score,
    clean: cleanBest.score <= PAR,
    left: cardsLeft(position),
    stuck: isStuck(position),
  };
}
