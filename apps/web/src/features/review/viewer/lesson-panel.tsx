import { formatScore } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Button } from '@/ui/button';

import { Choices, RailSection } from '../rail';
import { useMoveName } from '../words';
import type { LessonState } from './lesson';
import type { ReviewSession } from './session';

export function LessonPanel(props: { session: ReviewSession; lesson: LessonState }): ReactNode {
  const { session } = props;
  const { questions, at, wrong, answer, found } = props.lesson;
  const t = useTranslations('review');
  const nameOf = useMoveName();
  const question = questions[at];
  const count = questions.length;

  function words(): string {
    if (!question) return t('lesson.score', { found, count });
    const tried = wrong.at(-1);
    const move = nameOf(question.position, answer?.move ?? tried?.move ?? question.move);
    const [best, score] = [question.best, tried?.best ?? question.best + question.cost];
    const stage = answer ? 'answer' : tried ? 'wrong' : 'ask';
    return t(`lesson.${stage}`, { move, best: formatScore(best), score: formatScore(score) });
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
