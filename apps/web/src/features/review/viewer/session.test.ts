import { parseBoard, scoreOf, unwrap } from '@under-par/engine';
import type { Replay } from '@under-par/engine/replay';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

import { inlineCoach } from '@/features/coach/testing';

import { type ReviewWorker, runJob } from '../analysis/jobs';
import { judgementAt } from '../analysis/verdicts';
import { authorOf } from './branch';
import type { Bookmark } from './link';
import { ReviewSession } from './session';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

// The 6 reaches −3. After the 4 it needs the 7, which comes later in the stock than the 3.
const DEAL = unwrap(parseBoard('Talon: 3C KC 7C KD\nFoundations: 5H\n4S\n6S\n\n\n\n\n\n'));
const TWINS = unwrap(parseBoard('Talon: 5C KC\nFoundations: 5H\n6H\n6S\n\n\n\n\n\n'));
const START: Bookmark = { view: 'best', step: 0 };

const inline = ((job, input) => Promise.resolve(runJob(job, input))) as ReviewWorker;
const settle = () => vi.advanceTimersByTimeAsync(0);

const WORKERS = { foreground: inline, background: inline, coach: inlineCoach() };

async function open(changes: Partial<Replay>, bookmark = START, workers = WORKERS) {
  const replay: Replay = { rules: 'classic', deal: DEAL, actions: '1dddd', ...changes };
  const session = new ReviewSession(replay, bookmark, workers);
  const stop = session.start();
  await settle();
  const verdictAt = (step: number) =>
    judgementAt(session.verdicts.store.get(), session.playback.store.get().track, step);
  return Object.assign(session, { stop, verdictAt, step: () => session.playback.store.get().step });
}

describe('opening', () => {
  test.each([
    ['a lost game, at the move that lost it', '1dddd', {}, 4],
    ['a lost game with its undos, at that same move', 'du1dddd', { view: 'whole' }, 6],
    ['a link that names a move, there', '1dddd', { step: 0 }, 0],
    ['a won game, at the deal', '1ddd2', {}, 0],
  ] as const)('%s', async (_, actions, bookmark, step) => {
    expect((await open({ actions }, { view: 'best', ...bookmark })).step()).toBe(step);
  });

  test('leaves alone a viewer who did not wait for the solver', async () => {
    const replay: Replay = { rules: 'classic', deal: DEAL, actions: '1dddd' };
    const session = new ReviewSession(replay, { view: 'best' }, WORKERS);
    session.start();
    session.ask('redo');
    await settle();
    expect(session.playback.store.get().step).toBe(1);
  });
});

describe('watching', () => {
  const timed = { actions: '1dd', times: [1000, 5000, 3_600_000] };

  test('keeps the player’s pace, cuts a long pause short, and stops at the end', async () => {
    const session = await open(timed);
    session.toggle();
    const steps = [999, 1, 3999, 1, 9999, 1].map((ms) => {
      vi.advanceTimersByTime(ms);
      return session.step();
    });
    expect(steps).toEqual([0, 1, 1, 2, 2, 3]);
    expect(session.playback.store.get().playing).toBe(false);
    session.toggle();
    expect(session.playback.store.get()).toMatchObject({ step: 0, playing: true });
  });

  test('goes faster, and pauses', async () => {
    const session = await open(timed);
    session.toggle();
    session.playback.changeSpeed();
    vi.advanceTimersByTime(2500);
    expect(session.step()).toBe(2);
    session.toggle();
    vi.advanceTimersByTime(60_000);
    expect(session.step()).toBe(2);
  });

  test('leaves no timer running once it is stopped', async () => {
    const session = await open(timed);
    session.toggle();
    session.stop();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('steps, stays within the replay, and jumps between costly moves', async () => {
    const session = await open({}, { view: 'best', step: 99 });
    const steps = [
      () => session.ask('redo'),
      () => session.seekNotable(-1),
      () => session.seekNotable(-1),
      () => session.ask('undo'),
      () => session.seekNotable(1),
      () => session.ask({ line: '1d' }),
    ].map((act) => (act(), session.step()));
    expect(steps).toEqual([5, 4, 0, 0, 4, 2]);
  });

  test('keeps its place between the best line and the whole attempt', async () => {
    const session = await open({ actions: '1duu2d1' }, { view: 'best', step: 1 });
    session.playback.show('whole');
    expect(session.step()).toBe(5);
    session.seek(2);
    session.playback.show('best');
    expect(session.step()).toBe(0);
  });
});

describe('the review', () => {
  test('tells a mistake from bad luck', async () => {
    const session = await open({});
    expect(session.analysis.store.get().review?.costly).toMatchObject([{ index: 0 }, { index: 4 }]);
    expect([0, 4].map((step) => session.verdictAt(step)?.verdict)).toEqual(['sound', 'mistake']);
  });

  test('has the last moves’ verdicts first, then estimates, and goes deeper when asked', async () => {
    const replay: Replay = { rules: 'classic', deal: DEAL, actions: '1dddd' };
    const { verdicts, playback } = new ReviewSession(replay, START, {
      ...WORKERS,
      coach: inlineCoach({ quick: 48 }),
    });
    const shown: string[] = [];
    verdicts.store.subscribe(() => {
      const at = (step: number) => judgementAt(verdicts.store.get(), playback.tracks.best, step);
      shown.push([0, 4].map((step) => at(step)?.exact ?? 'none').join());
    });
    await verdicts.line.start();
    verdicts.line.goDeeper();
    await settle();
    expect([...new Set(shown)]).toEqual(['none,true', 'false,true', 'true,true']);
  });

  test('of the whole attempt is joined from its parts without a seam', async () => {
    const session = await open({ actions: `d${'u1ud'.repeat(120)}` }, { view: 'whole', step: 2 });
    const { whole } = session.analysis.store.get();
    expect(whole.best).toEqual([
      -3,
      ...Array.from({ length: 120 }, () => [-1, -3, -1, -3]).flat(),
      -1,
    ]);
    expect(whole.costly.map(({ index }) => index)).toEqual(
      Array.from({ length: 241 }, (_, n) => 2 * n),
    );
    expect(session.verdictAt(2)?.verdict).toBe('mistake');
  });

  test('of the whole attempt has one move that lost the deal, and none if it was won', async () => {
    const losingSteps = async (actions: string) => {
      const { analysis } = await open({ actions }, { view: 'whole', step: 0 });
      const { costly } = analysis.store.get().whole;
      return costly.filter(({ losesDeal }) => losesDeal).map(({ index }) => index);
    };
    expect(await losingSteps('dddduuuu1ddddud')).toEqual([12]);
    expect(await losingSteps('1ddddu2')).toEqual([]);
  });

  test('says when the solver has failed, and can be taken up again', async () => {
    let isBroken = true;
    const flaky: ReviewWorker = (job, input) =>
      isBroken ? Promise.reject(new Error()) : inline(job, input);
    const coach: typeof WORKERS.coach = (...task) =>
      isBroken ? Promise.reject(new Error()) : WORKERS.coach(...task);
    const session = await open({}, START, { foreground: flaky, background: flaky, coach });
    const failures = () =>
      [session.analysis, session.verdicts.line].map((it) => it.store.get().failed);
    expect(failures()).toEqual([true, true]);
    isBroken = false;
    session.analyse();
    await settle();
    expect(failures().filter(Boolean)).toEqual([]);
    expect(session.verdictAt(4)?.verdict).toBe('mistake');
  });
});

describe('trying from here', () => {
  test('begins with any move, shows where each leads, and leaves the replay as it was', async () => {
    const session = await open({});
    session.ask('2');
    await settle();
    expect(session.analysis.store.get().outcomes).toEqual({
      '': [
        { move: '1', best: -1 },
        { move: '2', best: -3 },
        { move: 'd', best: -1 },
      ],
      '2': [{ move: 'd', best: -3 }],
    });
    session.ask('1');
    expect(session.branch.store.get()?.misplay).toEqual({ move: '1', code: 'not-adjacent' });
    session.ask('undo');
    expect(session.branch.store.get()).toMatchObject({ position: { line: '' }, future: '2' });
    session.watch();
    expect([session.branch.store.get(), session.step()]).toEqual([undefined, 0]);
  });

  test('can have the best play shown', async () => {
    const session = await open({}, { view: 'best', step: 1 });
    await session.showBestLine();
    await vi.runAllTimersAsync();
    expect(scoreOf(session.branch.store.get()!.position)).toBe(-1);
    expect(authorOf(session.branch.store.get()!)).toBe('solver');
  });
});

describe('a lesson', () => {
  test('asks the mistakes, and leaves out what was only bad luck', async () => {
    const session = await open({});
    session.learn();
    expect(session.lesson.store.get()?.questions).toMatchObject([{ index: 4, lost: 2 }]);
  });

  test.each(['1', '2'] as const)('accepts column %s, as any move that is as good', async (move) => {
    const session = await open({ deal: TWINS, actions: 'd1d' });
    session.learn();
    for (const answer of ['3', 'd', move] as const) {
      expect(session.lesson.store.get()?.answer).toBeUndefined();
      session.ask(answer);
      await settle();
    }
    expect(session.lesson.store.get()).toMatchObject({
      wrong: ['d'],
      answer: { move, shown: false },
      found: 1,
    });
  });

  test('does not count an answer that was shown', async () => {
    const session = await open({ deal: TWINS, actions: 'd1d' });
    session.learn();
    session.lesson.reveal();
    session.ask('1');
    await settle();
    session.lesson.next();
    expect(session.lesson.store.get()).toMatchObject({ at: 1, found: 0, answer: undefined });
  });
});

test('a comparison finds the parting, and plays the other line from there', async () => {
  const session = await open({});
  const rival = await session.compare({ vs: 'perfect', name: '' });
  expect(rival).toMatchObject({ score: -3, parting: { index: 0, right: 'theirs' } });
  session.watchRival();
  await vi.runAllTimersAsync();
  expect(session.branch.store.get()?.position.line).toBe('2d1');
});

test('the other line becomes the viewer’s own only when they leave it', async () => {
  const session = await open({});
  await session.compare({ vs: 'perfect', name: '' });
  session.watchRival();
  const authors = (['redo', 'undo', '1'] as const).map((intent) => {
    session.ask(intent);
    return authorOf(session.branch.store.get()!);
  });
  expect(authors).toEqual(['rival', 'rival', 'viewer']);
});
