import { formatScore, scoreOf } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { toTenth } from '@/features/coach/figures';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import { Choices, RailSection, Row } from '../rail';
import { useBestScoreText, useMoveName } from '../words';
import { authorOf, type BranchState } from './branch';
import { type LessonState, lostBy } from './lesson';
import { Runs } from './runs';
import type { ReviewSession } from './session';

/** For a branch from the replay: every legal move, and the best score that it allows. */
export function BranchPanel(props: { session: ReviewSession; branch: BranchState }): ReactNode {
  const { session, branch } = props;
  const { position } = branch;
  const t = useTranslations('review');
  const nameOf = useMoveName();
  const bestScoreText = useBestScoreText();
  const outcomes = useStore(session.analysis.store).outcomes[position.line];
  const best = Math.min(scoreOf(position), ...(outcomes ?? []).map((it) => it.best));
  const author = authorOf(branch);

  return (
    <RailSection
      kicker={t(author === 'viewer' ? 'tryFromHere' : `moment.${author}`)}
      title={outcomes ? bestScoreText(position, best) : t('working')}
    >
      <Choices>
        <Button icon="left" onClick={() => session.watch()}>
          {t('back')}
        </Button>
        <Button
          icon="play"
          disabled={!outcomes?.length}
          onClick={() => void session.showBestLine()}
        >
          {t('showBest')}
        </Button>
      </Choices>
      <ul aria-label={t('branch.moves')} data-testid="outcomes">
        {outcomes?.map(({ move, best: score }) => (
          <Row
            key={move}
            onClick={() => session.ask(move)}
            aside={
              <>
                {t('branch.outcome', { score: formatScore(score), cost: score - best })}
                <Icon name={score > best ? 'x' : 'check'} size={14} />
              </>
            }
          >
            {t('branch.move', { move: nameOf(position, move) })}
          </Row>
        ))}
      </ul>
    </RailSection>
  );
}

export function LessonPanel(props: { session: ReviewSession; lesson: LessonState }): ReactNode {
  const { session } = props;
  const { questions, at, wrong, answer, found } = props.lesson;
  const t = useTranslations('review');
  const nameOf = useMoveName();
  const question = questions[at];
  const count = questions.length;

  function words(): string {
    if (!question) return t('lesson.score', { found, count });
    const move = answer?.move ?? wrong.at(-1) ?? question.move;
    return t(`lesson.${answer ? 'answer' : wrong.length > 0 ? 'wrong' : 'ask'}`, {
      move: nameOf(question.position, move),
      strokes: toTenth(lostBy(question, move)),
      estimate: String(!question.exact),
      isBest: String(move === question.options[0]?.move),
    });
  }
  const mood = !question ? 'done' : !answer ? 'find' : answer.shown ? 'shown' : 'right';
  // One button serves every stage, so that it keeps the keyboard's focus.
  const onward = !question ? 'again' : answer ? 'next' : 'reveal';
  const go = {
    again: () => session.learn(),
    next: () => session.lesson.next(),
    reveal: () => session.lesson.reveal(),
  };

  return (
    <RailSection
      kicker={question ? t('lesson.progress', { number: at + 1, count }) : t('title')}
      title={t(`lesson.${mood}`)}
    >
      <p role="status" data-testid="lesson">
        {words()}
      </p>
      {answer && question?.contrast && (
        <Runs position={question.position} contrast={question.contrast} worseIs="inGame" />
      )}
      <Choices>
        <Button look={answer ? 'primary' : 'plain'} onClick={go[onward]}>
          {t(`lesson.${onward}`)}
        </Button>
        <Button look={question ? 'plain' : 'primary'} icon="left" onClick={() => session.watch()}>
          {t('back')}
        </Button>
      </Choices>
    </RailSection>
  );
}
