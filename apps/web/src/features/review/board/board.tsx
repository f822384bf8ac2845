import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Later } from '@/ui/later';

import { analysts } from '../analysis/analysts';
import { useFileDrop, useOpener } from '../files/file-drop';
import { Part } from '../rail';
import { Stage } from '../stage';
import type { Subject } from '../subject';
import { Actions, type DialogName } from './actions';
import { useAddress } from './address';
import { BranchPanel } from './branch-panel';
import { Caveats } from './caveats';
import { ComparisonPanel } from './comparison-panel';
import { CostlyList } from './costly-list';
import { Heading, Subheading } from './heading';
import { listenToReviewKeys } from './keys';
import { LessonPanel } from './lesson-panel';
import { parsePlace } from './link';
import { MovePanel } from './move-panel';
import { NotOpened } from './not-opened';
import { useScene } from './scene';
import { ReviewSession } from './session';
import { Timeline } from './timeline';

interface Props {
  readonly subject: Subject;
  /** The query of the link that led here. It says where to begin. */
  readonly search: string;
}

/** The analysis board: a replay on the table, and what the solver makes of it. */
export function Board({ subject, search }: Props): ReactNode {
  const t = useTranslations('review');
  const [place] = useState(() => parsePlace(search));
  const [session] = useState(() => new ReviewSession(subject.replay, place, analysts));
  const [dialog, setDialog] = useState<DialogName | undefined>(() =>
    new URLSearchParams(search).has('share') ? 'share' : undefined,
  );
  useEffect(() => session.start(), [session]);
  useEffect(() => listenToReviewKeys(session), [session]);
  const address = useAddress(session, subject, place);
  const drop = useFileDrop(useOpener(), dialog === undefined);

  const { review, failed } = useStore(session.analysis.store);
  const branch = useStore(session.branch.store);
  const lesson = useStore(session.lesson.store);
  const perfect = review?.best[0];

  return (
    <Stage
      {...useScene(session)}
      onIntent={session.ask}
      handsOn={(branch ?? lesson) !== undefined}
      perfect={perfect}
      heading={<Heading subject={subject} score={session.score} />}
      subheading={<Subheading subject={subject} perfect={perfect} />}
      controls={<Timeline session={session} />}
      footer={<Actions session={session} subject={subject} dialog={dialog} onDialog={setDialog} />}
    >
      {failed && (
        <Part kicker={t('failed.title')} warns>
          <Alert>{t('failed.lead')}</Alert>
          <Button onClick={() => void session.analysis.start()}>{t('unavailable.retry')}</Button>
        </Part>
      )}
      <NotOpened {...drop} />
      <NotOpened {...address} />
      {lesson ? (
        <LessonPanel session={session} lesson={lesson} />
      ) : branch ? (
        <BranchPanel session={session} branch={branch} />
      ) : (
        <MovePanel session={session} />
      )}
      <Caveats session={session} subject={subject} />
      <Later>
        {!lesson && <ComparisonPanel session={session} onChange={() => setDialog('compare')} />}
        {!lesson && <CostlyList session={session} />}
      </Later>
    </Stage>
  );
}
