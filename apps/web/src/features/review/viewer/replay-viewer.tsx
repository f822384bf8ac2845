import { formatScore } from '@under-par/engine';
import { movesWithForesight, wasHelped } from '@under-par/engine/replay';
import { isSelfReported } from '@under-par/protocol';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';

import { isForControl } from '@/features/input/space';
import { ReportButton } from '@/features/moderation/report';
import { player } from '@/features/players/player';
import { useShownName } from '@/features/players/player-name';
import { modeNameKey } from '@/features/solo/deal-name';
import { useStore } from '@/state/store';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { Later } from '@/ui/later';
import { useReveal } from '@/ui/reveal';

import { workersFor } from '../analysis/workers';
import { AnnotatedTable } from '../annotated-table';
import { useFileDrop, useOpener } from '../files/file-form';
import { RailSection } from '../rail';
import { describeContest, type Subject } from '../subject';
import { Actions, type DialogName } from './actions';
import { useAddress } from './address';
import { ComparisonPanel } from './comparison-panel';
import { Lead } from './lead';
import { parseBookmark } from './link';
import { MovePanel } from './move-panel';
import { NotableMoves } from './notable-moves';
import { BranchPanel, LessonPanel } from './play-panels';
import styles from './replay-viewer.module.css';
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
  const [session] = useState(
    () => new ReviewSession(subject.replay, bookmark, workersFor(subject)),
  );
  const [dialog, setDialog] = useState<DialogName | undefined>(() =>
    new URLSearchParams(search).has('share') ? 'share' : undefined,
  );
  useEffect(() => session.start(), [session]);
  useLayoutEffect(() => listenToReviewKeys(session), [session]);
  const address = useAddress(session, subject, bookmark);
  const drop = useFileDrop(useOpener(), dialog === undefined);

  const { review, failed } = useStore(session.analysis.store);
  const coached = useStore(session.verdicts.line.store);
  const me = useStore(player);
  const isOwn =
    subject.from === 'server' ? subject.view.playerId === me?.id : subject.from === 'solo';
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
      lead={<Lead session={session} isOwn={isOwn} />}
      controls={<Timeline session={session} />}
      footer={<Actions session={session} subject={subject} dialog={dialog} onDialog={setDialog} />}
    >
      {(failed || (coached.failed && !coached.result)) && (
        <RailSection kicker={t('failed.title')} warns>
          <Alert>{t('failed.lead')}</Alert>
          <Button onClick={session.analyse}>{t('unavailable.retry')}</Button>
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
        {!lesson && <NotableMoves session={session} />}
        {subject.from === 'server' && !subject.view.bot && (
          <ReportButton of={{ playerId: subject.view.playerId, name: subject.view.name }} />
        )}
      </Later>
    </AnnotatedTable>
  );
}

/** Why a file or a linked comparison was refused. */
function NotOpened(props: { problem: string | undefined; forget: () => void }): ReactNode {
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
function Heading({ subject, score }: { subject: Subject; score: number }): ReactNode {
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
function Subheading(props: { subject: Subject; perfect: number | undefined }): ReactNode {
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

/** Adds a replay's keys to the table's. Returns a function that stops listening. */
function listenToReviewKeys(session: ReviewSession): () => void {
  function commandOf(event: KeyboardEvent) {
    const { key, shiftKey, repeat } = event;
    const isWatching = !session.branch.store.get() && !session.lesson.store.get();
    if (key === 'Escape') return () => session.watch();
    // In a branch or a lesson, Space is left to the table, where it draws.
    if (key === ' ' && isWatching && !isForControl(event)) {
      return () => repeat || session.toggle();
    }
    const direction = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : undefined;
    if (direction && shiftKey) return () => session.seekNotable(direction);
    if (direction) return () => session.ask(direction > 0 ? 'redo' : 'undo');
    if (key === 'Home') return () => session.seek(0);
    return key === 'End' ? () => session.seek(Infinity) : undefined;
  }

  function keyDown(event: KeyboardEvent): void {
    // Without Num Lock the keypad sends arrows, and still plays columns.
    if (event.altKey || event.ctrlKey || event.metaKey || event.code.startsWith('Numpad')) return;
    if (document.querySelector('dialog[open]')) return;
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    command();
  }

  window.addEventListener('keydown', keyDown, { capture: true });
  return () => window.removeEventListener('keydown', keyDown, { capture: true });
}

/** Notes any advantage that the player had, such as hints or knowing the stock. */
const Caveats = memo(function Caveats(props: { session: ReviewSession; subject: Subject }) {
  const { session, subject } = props;
  const { replay, playback } = session;
  const t = useTranslations('review.caveats');
  const { view } = useStore(playback.store);
  const { best } = playback.tracks;
  const count = movesWithForesight(best);
  const isHelped = useMemo(() => wasHelped(replay), [replay]);
  const { helpedAt = Infinity } = replay;
  const showsLaterHelp = view === 'whole' && !isHelped && helpedAt < replay.actions.length;
  const isShared = subject.from === 'server' && isSelfReported(subject.view.contest);
  const caveats = [
    count > 0 && (['hidden', t('foresight', { count, moves: best.actions.length, view })] as const),
    isHelped && (['hint', t('helped')] as const),
    showsLaterHelp && (['hint', t('helpedLater', { number: helpedAt + 1 })] as const),
    isShared && (['clock', t('selfReported')] as const),
  ].filter((caveat) => caveat !== false);
  if (caveats.length === 0) return null;
  return (
    <ul className={styles.caveats} data-testid="caveats">
      {caveats.map(([icon, text]) => (
        <li key={icon}>
          <Icon name={icon} size={16} />
          {text}
        </li>
      ))}
    </ul>
  );
});
