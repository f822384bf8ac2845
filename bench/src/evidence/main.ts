// What the signs of cheating catch, and how often they accuse the honest. Every player here is a
// model, so the labels are too. docs/moderation.md has the method.
import {
  type Deal,
  DRAW,
  LEVELS,
  makeBoard,
  parseBoard,
  PLAIN_RULES,
  playLine,
  type Position,
  scoreOf,
  startPosition,
  unwrap,
} from '@under-par/engine';
import {
  handedOver,
  neededForesight,
  SIGNS,
  tooFewLost,
  tooQuick,
} from '@under-par/server/evidence';
import { strokesLost } from '@under-par/server/measuring';
import { CHEAP_LAYOUT } from '@under-par/server/testing/layout';
import { findPlainDeal, findVettedDeal, hint, seededRandom, solve } from '@under-par/solver';
import { coachField } from '@under-par/solver/coach';

import { mean, percent, round } from '../figures';
import { bot, following, judging, normal, type Player } from './players';

type Game = Position<Deal>;

/** Games that each player really plays. Runs of games are then drawn from those, with replacement. */
const GAMES = 80;
const DRAWN = 100_000;
const HOLES = { ofBots: 1000, ofJudges: 20, ofCheats: 12 };

const random = seededRandom([19]);
const times = <Item>(count: number, make: () => Item): Item[] =>
  Array.from({ length: count }, make);
const pick = <Item>(items: readonly Item[]): Item => items[random(items.length)] as Item;
const shareFlagged = (flag: () => unknown, count = DRAWN): string =>
  percent(mean(times(count, () => Number(flag() !== undefined))), 3);
const measure = (part: 'endgame' | 'unnatural', { rules, deal, line }: Game): number =>
  strokesLost([part, { rules, board: makeBoard(deal), line }]);

const BY_STROKES: Record<string, Player> = {
  'honest: takes the longest run': bot('pro'),
  'honest: judges to 0.5 strokes': judging(0.5),
  'honest: judges to 0.25 strokes': judging(0.25),
  'cheat: follows a solver': following(0),
  'cheat: the same in 9 runs of 10': following(10),
};

/** `lostIn` has the strokes lost in each of a player's games, which are dealt on `layout` if there is one. */
function strokes(
  kind: 'medals' | 'races',
  lostIn: (games: Game[]) => number[],
  layout?: Deal,
): void {
  const rows = Object.entries(BY_STROKES).map(([name, player]) => {
    const lost = lostIn(
      times(GAMES, () =>
        player(startPosition(PLAIN_RULES, findPlainDeal(random, layout).deal), random),
      ),
    );
    const flagged = shareFlagged(() =>
      tooFewLost(
        kind,
        times(SIGNS[kind].last, () => pick(lost)),
      ),
    );
    return [name, { 'strokes lost': round(mean(lost)), [`${kind} flagged`]: flagged }] as const;
  });
  console.table(Object.fromEntries(rows));
}

function medals(): void {
  const judge = (games: Game[]): number[] => {
    const lines = games.map(({ deal, line }) => ({
      start: startPosition(PLAIN_RULES, deal),
      line,
    }));
    return unwrap(coachField(lines)).map(({ lost }) => lost);
  };
  strokes('medals', judge, unwrap(parseBoard(CHEAP_LAYOUT.board)));
}

function races(): void {
  strokes('races', (games) => games.map((game) => measure('endgame', game)));
}

function pace(): void {
  const medians = {
    'honest: 900 ms': 900,
    'honest: 450 ms': 450,
    'honest: 300 ms': 300,
    'cheat: a script, 30 ms': 30,
    'cheat: a script that waits 150 ms': 150,
    'cheat: a script that waits 900 ms': 900,
  };
  const player = bot('pro');
  const lines = times(
    1000,
    () => player(startPosition(PLAIN_RULES, findPlainDeal(random).deal), random).line,
  );
  const rows = Object.entries(medians).map(([name, medianMs]) => {
    const flagged = shareFlagged(() => {
      const actions = pick(lines);
      let now = 0;
      // People's reaction times are close to log-normal.
      const stamps = times(
        actions.length,
        () => (now += medianMs * Math.exp(0.35 * normal(random))),
      );
      return tooQuick({ actions, times: stamps });
    });
    return [name, { 'games flagged': flagged }] as const;
  });
  console.table(Object.fromEntries(rows));
}

function foresight(): void {
  const withHints: Player = (start) => {
    const { move } = hint(start);
    return move ? withHints(unwrap(playLine(start, move)), random) : start;
  };
  const players: Record<string, [Player, number]> = {
    'honest: takes the longest run': [bot('pro'), HOLES.ofBots / 5],
    'honest: takes any run': [bot('rookie'), HOLES.ofBots],
    'honest: overlooks 1 run in 10': [bot('rookie', 10), HOLES.ofBots],
    'honest: judges to 0.5 strokes': [judging(0.5), HOLES.ofJudges],
    'cheat: copies the perfect line': [
      (start) => unwrap(playLine(start, solve(start).line)),
      HOLES.ofCheats,
    ],
    'cheat: copies the hints': [withHints, HOLES.ofCheats],
  };
  const deals = LEVELS.map((level) => times(100, () => findVettedDeal(level, random)));
  const rows = Object.entries(players).map(([name, [player, each]]) => {
    const holes = deals.flatMap((ofLevel) => times(each, () => pick(ofLevel)));
    const lost = holes.flatMap(({ rules, deal, perfect }) => {
      const end = player(startPosition(rules, deal), random);
      return scoreOf(end) === perfect ? measure('unnatural', end) : [];
    });
    const flagged = lost.filter((one) => neededForesight(one) !== undefined).length;
    const row = {
      holes: holes.length,
      perfect: lost.length,
      flagged: percent(flagged / holes.length, 2),
    };
    return [name, row] as const;
  });
  console.table(Object.fromEntries(rows));
}

function fed(): void {
  const drawsOnly: Player = (start) =>
    unwrap(playLine(start, DRAW.repeat(start.deal.stock.length)));
  const rivals: Record<string, Player> = {
    'honest: an equal': bot('pro'),
    'honest: overlooks 1 run in 4': bot('rookie', 25),
    'honest: overlooks 45% of runs': bot('rookie', 45),
    'cheat: only draws': drawsOnly,
    'cheat: overlooks 70% on purpose': bot('rookie', 70),
  };
  const player = bot('pro');
  const rows = Object.entries(rivals).map(([name, rival]) => {
    const races = times(2000, () => {
      const start = startPosition(PLAIN_RULES, findPlainDeal(random).deal);
      return {
        rivalId: name,
        own: scoreOf(player(start, random)),
        rivalScore: scoreOf(rival(start, random)),
      };
    });
    const flagged = shareFlagged(() =>
      handedOver(
        times(SIGNS.fed.last, () => pick(races)).filter(({ own, rivalScore }) => own < rivalScore),
      ),
    );
    return [name, { 'flagged, with no other rival': flagged }] as const;
  });
  console.table(Object.fromEntries(rows));
}

const PARTS: Record<string, () => void> = { medals, races, pace, foresight, fed };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown !== undefined) {
  console.error(
    `There is no part called "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}`,
  );
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) PARTS[name]?.();
