// Statistics are never stored. They are worked out from the history, so nothing can count twice.
import { isLevel, PAR } from '@under-par/engine';
import {
  type Course,
  entryId,
  type SoloEntry,
  type SoloRecord,
  type SoloTotals,
} from '@under-par/protocol';

import type { Mode } from './deal-id';
import { type Outcome, outcomeOf } from './game';

const RECENT = 6;

type Counted = SoloTotals['recent'][number];

export function courseOf(mode: Mode): Course {
  return isLevel(mode) ? mode : 'free';
}

export function bestOf({ scores }: SoloTotals): number | undefined {
  const reached = Object.keys(scores).map(Number);
  return reached.length > 0 ? Math.min(...reached) : undefined;
}

/** One course's figures. The order of the entries makes no difference. */
export function totalsOf(entries: readonly SoloEntry[], course: Course): SoloTotals {
  const baselines = entries
    .filter((entry) => entry.kind === 'baseline')
    .filter((entry) => entry.course === course)
    .sort((a, b) => b.tally.played - a.tally.played || byId(a, b))
    .map((baseline) => baseline.tally)
    .map((totals, index, all) => withoutShared(all.slice(0, index), totals));
  const deals = entries
    .filter((entry) => entry.kind === 'record')
    // A given board may be one card from a win, so it is never counted.
    .filter(({ mode, number }) => number !== null && courseOf(mode) === course)
    .map((record) => ({ record, outcome: outcomeOf(record) }))
    .filter(({ outcome }) => outcome.state !== 'unplayed')
    .sort((a, b) => a.outcome.at - b.outcome.at || byId(a.record, b.record));

  const builder = new TotalsBuilder(baselines);
  for (const { record, outcome } of deals) builder.add(record, outcome);
  return builder.build();
}

/**
 * The part of a baseline that larger ones have not counted. The first release copied totals between
 * browsers. If two list the same game, one is a copy, and only its later games are new.
 */
function withoutShared(larger: readonly SoloTotals[], totals: SoloTotals): SoloTotals {
  const known = new Set(larger.flatMap(({ recent }) => recent.map(({ key }) => key)));
  const lastShared = totals.recent.findLastIndex(({ key }) => known.has(key));
  if (lastShared < 0) return totals;
  const recent = totals.recent.slice(lastShared + 1);
  const scores: Record<string, number> = {};
  for (const { score } of recent) scores[score] = (scores[score] ?? 0) + 1;
  return {
    ...totals,
    played: recent.length,
    won: recent.filter(({ score }) => score <= PAR).length,
    perfects: recent.filter(({ perfect }) => perfect).length,
    // `recent` does not record which wins were clean.
    cleanWins: 0,
    scores,
    recent,
  };
}

function byId(a: SoloEntry, b: SoloEntry): number {
  return entryId(a) < entryId(b) ? -1 : 1;
}

/** Adds up the baselines, and then each deal in the order in which it ended. */
class TotalsBuilder {
  readonly #figures = { played: 0, won: 0, cleanWins: 0, perfects: 0, streak: 0, longestStreak: 0 };
  readonly #scores = new Map<string, number>();
  /** By the key of a game. Those of the baselines come first. */
  readonly #recent = new Map<number, Counted>();
  readonly #inBaselines: ReadonlyMap<number, Counted>;

  constructor(baselines: readonly SoloTotals[]) {
    const figures = this.#figures;
    for (const totals of baselines) {
      for (const name of ['played', 'won', 'cleanWins', 'perfects'] as const) {
        figures[name] += totals[name];
      }
      // Streaks from different browsers cannot be added together.
      figures.streak = Math.max(figures.streak, totals.streak);
      figures.longestStreak = Math.max(figures.longestStreak, totals.longestStreak);
      for (const [score, deals] of Object.entries(totals.scores)) this.#addScore(score, deals);
      for (const counted of totals.recent) this.#recent.set(counted.key, counted);
    }
    this.#inBaselines = new Map(this.#recent);
  }

  add({ games }: SoloRecord, { state, best, perfect, clean }: Outcome): void {
    const figures = this.#figures;
    // A game in progress when a baseline was taken is in both, so count only its improvement.
    const before = games.map(({ key }) => this.#inBaselines.get(key)).find(Boolean);
    if (before) this.#addScore(before.score, -1);
    else figures.played++;
    const score = Math.min(best, before?.score ?? best);
    this.#addScore(score, 1);
    if (perfect && !before?.perfect) figures.perfects++;

    const wonBefore = before !== undefined && before.score <= PAR;
    if (state === 'won' && !wonBefore) {
      figures.won++;
      if (clean) figures.cleanWins++;
      figures.longestStreak = Math.max(figures.longestStreak, ++figures.streak);
    }
    if (state === 'lost' && !wonBefore) figures.streak = 0;

    const key = before?.key ?? games[0]?.key ?? 0;
    this.#recent.delete(key);
    if (state !== 'unfinished') this.#recent.set(key, { key, score, perfect });
  }

  build(): SoloTotals {
    return {
      ...this.#figures,
      scores: Object.fromEntries([...this.#scores].filter(([, deals]) => deals > 0)),
      recent: [...this.#recent.values()].slice(-RECENT),
    };
  }

  #addScore(score: number | string, deals: number): void {
    this.#scores.set(String(score), (this.#scores.get(String(score)) ?? 0) + deals);
  }
}
