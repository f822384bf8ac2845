import { formatScore } from '@under-par/engine';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { useShownName } from '@/features/players/player-name';
import { modeNameKey } from '@/features/solo/deal-name';
import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Later } from '@/ui/later';
import { useReveal } from '@/ui/reveal';

import { workers } from '../analysis/workers';
import { AnnotatedTable } from '../annotated-table';
import { useFileDrop, useOpener } from '../files/file-drop';
import { RailSection } from '../rail';
import { describeContest, type Subject } from '../subject';
import { Actions, type DialogName } from './actions';
import { useAddress } from './address';
import { BranchPanel } from './branch-panel';
import { Caveats } from './caveats';
import { ComparisonPanel } from './comparison-panel';
import { CostlyList } from './costly-list';
import { listenToReviewKeys } from './keys';
import { LessonPanel } from './lesson-panel';
import { parseBookmark } from './link';
import { MovePanel } from './move-panel';
import { ReviewSession } from './session';
import { useTableView } from './table-view';
import { Timeline } from './timeline';

interface Props {
  readonly subject: Subject;
  /** The query of the link that led here. It says where to begin. */
  readonly search: string;
}

/** A replay on the table, with the solver's review of it. */
export function ReplayViewer({ subject, search }: Props): ReactNode {
  const t = useTranslations('review');
  const [bookmark] = useState(() => parseBookmark(search));
  const [session] = useState(() => new ReviewSession(subject.replay, bookmark, workers));
  const [dialog, setDialog] = useState<DialogName | undefined>(() =>
    new URLSearchParams(search).has('share') ? 'share' : undefined,
  );
  useEffect(() => session.start(), [session]);
  useEffect(() => listenToReviewKeys(session), [session]);
  const address = useAddress(session, subject, bookmark);
  const drop = useFileDrop(useOpener(), dialog === undefined);

  const { review, failed } = useStore(session.analysis.store);
  const branch = useStore(session.branch.store);
  const lesson = useStore(session.lesson.store);
  const perfect = review?.best[0];

  return (
    <AnnotatedTable
      {...useTableView(session)}
      onIntent={session.ask}
      interactive={(branch ?? lesson) !== undefined}
      perfect={perfect}
      heading={<Heading subject={subject} score={session.score} />}
      subheading={<Subheading subject={subject} perfect={perfect} />}
      controls={<Timeline session={session} />}
      footer={<Actions session={session} subject={subject} dialog={dialog} onDialog={setDialog} />}
    >
      {failed && (
        <RailSection kicker={t('failed.title')} warns>
          <Alert>{t('failed.lead')}</Alert>
          <Button onClick={() => void session.analysis.start()}>{t('unavailable.retry')}</Button>
        </RailSection>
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
    </AnnotatedTable>
  );
}

/** Why a file or a linked comparison was refused. */
export function NotOpened(props: { problem: string | undefined; forget: () => void }): ReactNode {
  const { problem, forget } = props;
  const t = useTranslations('review');
  const section = useReveal<HTMLElement>(problem);
  if (problem === undefined) return null;
  return (
    <RailSection ref={section} kicker={t('notOpened')} warns>
      <p role="alert">{problem}</p>
      <Button icon="x" onClick={forget}>
        {t('dismiss')}
      </Button>
    </RailSection>
  );
}

/** Whose replay it is, and its result. */
export function Heading({ subject, score }: { subject: Subject; score: number }): ReactNode {
  const t = useTranslations('review');
  const shownName = useShownName();
  return (
    <>
      {subject.from === 'server' ? (
        <Link href={`/players/${subject.view.playerId}`} prefetch={false}>
          <bdi translate="no">{shownName(subject.view.name)}</bdi>
        </Link>
      ) : subject.from === 'file' && subject.name ? (
        <bdi translate="no">{subject.name}</bdi>
      ) : (
        <span>{t(subject.from === 'solo' ? 'yourGame' : 'pasted')}</span>
      )}
      {` · ${formatScore(score)}`}
    </>
  );
}

/** What was played. */
export function Subheading(props: { subject: Subject; perfect: number | undefined }): ReactNode {
  const { subject, perfect } = props;
  const t = useTranslations();
  const dealId = subject.from === 'solo' ? subject.dealId : undefined;
  return [
    subject.from === 'server'
      ? describeContest(t, subject.view)
      : t(modeNameKey(dealId?.mode ?? subject.replay.rules)),
    dealId && t('solo.deal', { number: String(dealId.number) }),
    subject.from === 'server' && subject.view.bot && t('review.bot'),
    perfect !== undefined && t('review.perfect', { score: formatScore(perfect) }),
  ]
    .filter(Boolean)
    .join(' · ');
}
