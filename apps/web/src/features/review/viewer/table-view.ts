import { type Deal, type Position, UNDO } from '@under-par/engine';
import { positionAt } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';

import type { Marks } from '@/features/table/columns';
import type { TableState } from '@/features/table/table-state';
import { useStore } from '@/state/store';

import { judgementAt } from '../analysis/verdicts';
import { marksOf, wordMarksOf } from '../mark';
import { authorOf } from './branch';
import { findingsOf, type ReviewSession } from './session';

interface TableView {
  readonly state: TableState & { readonly position: Position<Deal> };
  readonly marks: Marks;
  readonly moment: string;
}

/** The position to show, with its marks and caption: a lesson's, a branch's or the replay's. */
export function useTableView(session: ReviewSession): TableView {
  const t = useTranslations('review');
  const { view, track, step } = useStore(session.playback.store);
  const analysis = useStore(session.analysis.store);
  const judgement = judgementAt(useStore(session.verdicts.store), track, step);
  const branch = useStore(session.branch.store);
  const lesson = useStore(session.lesson.store);
  const rival = useStore(session.rival);

  const question = lesson?.questions[lesson.at];
  const line = question ? question.position.line + (lesson.answer?.move ?? '') : track.lines[step];
  const position = useMemo(() => positionAt(session.replay, line ?? ''), [session, line]);

  if (question) {
    const { index, move } = question;
    const wrong = lesson.wrong.map((tried) => [tried, 'worse'] as const);
    return {
      state: { position, future: '', misplay: lesson.misplay },
      marks: lesson.answer ? {} : wordMarksOf([...wrong, [move, 'played']]),
      moment: t('moment.before', { number: index + 1 }),
    };
  }
  if (branch) {
    const outcomes = branch.playing ? [] : (analysis.outcomes[branch.position.line] ?? []);
    return {
      state: branch,
      marks: marksOf(outcomes, Math.min(...outcomes.map(({ best }) => best))),
      moment: t(`moment.${authorOf(branch)}`),
    };
  }

  const findings = findingsOf(analysis, view);
  const best = findings?.best[step] ?? 0;
  const costly = findings?.costly.find(({ index }) => index === step);
  const parting = view === 'best' && rival?.parting?.index === step ? rival.parting : undefined;
  const action = track.actions[step];
  const withStock = [
    ...(costly
      ? [
          { move: costly.move, best: best + costly.cost },
          { move: costly.better, best },
        ]
      : []),
    ...(parting ? [parting.ours, parting.theirs] : []),
  ];
  const isMistake = judgement?.verdict === 'mistake';
  return {
    state: { position, future: '' },
    marks:
      judgement?.contrast && !parting
        ? wordMarksOf([
            [judgement.contrast.better.move, isMistake ? 'better' : 'found'],
            [judgement.contrast.worse.move, isMistake ? 'played' : 'worse'],
          ])
        : marksOf(withStock, best),
    // Moves are numbered within their line, so the number is the same with and without undos.
    moment: t(
      action === undefined ? 'moment.end' : action === UNDO ? 'moment.undo' : 'moment.before',
      {
        number: position.line.length + 1,
      },
    ),
  };
}
