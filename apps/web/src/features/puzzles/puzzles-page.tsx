'use client';

import { formatScore, isCleared, PLAIN_RULES, stockLeft } from '@under-par/engine';
import { useRouter, useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { isTemporary, useProblemWords } from '@/api/problem';
import { DeadEnd } from '@/features/shell/page-frame';
import { TitleButton } from '@/features/table/bar-title';
import { FeltNote } from '@/features/table/felt-note';
import type { MenuAction } from '@/features/table/menu-action';
import { Figure, Rail, RailFoot, RailHead } from '@/features/table/rail';
import { Table } from '@/features/table/table';
import { getLocalStorage } from '@/state/saved';
import { useStore } from '@/state/store';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ShareLink } from '@/ui/share-link';

import { ChooseDialog } from './choose-dialog';
import { keptPuzzles } from './kept';
import { OpenStock } from './open-stock';
import { type PuzzleState, PuzzleSession } from './puzzle-session';
import { parseRequest, puzzlesHref } from './request';
import { puzzleServer } from './server';
import { Solved, WrongCallout } from './verdicts';

const kept = keptPuzzles(getLocalStorage);

export function PuzzlesPage(): ReactNode {
  const t = useTranslations('puzzle');
  const wordsFor = useProblemWords();
  const query = useSearchParams().toString();
  const [session] = useState(() => new PuzzleSession(puzzleServer, kept));
  // Offline, one stored page serves every link, so the query must be read from `location`.
  useEffect(() => void session.open(parseRequest(location.search)), [session, query]);
  const state = useStore(session.store);
  const { problem } = state;
  if (!problem) return <PuzzleTable session={session} {...state} />;

  const isBadLink = problem === 'unknown-puzzle' || problem === 'bad-input';
  return (
    <DeadEnd title={t('none')} lead={wordsFor(isBadLink ? 'unknown-puzzle' : problem)}>
      {isBadLink ? (
        <ButtonLink href="/puzzles" big look="primary">
          {t('another')}
        </ButtonLink>
      ) : (
        (isTemporary(problem) || problem === 'no-player') && (
          <Button big look="primary" onClick={() => void session.next()}>
            {t('retry')}
          </Button>
        )
      )}
    </DeadEnd>
  );
}

function PuzzleTable({
  session,
  go,
  record,
  isLoading,
}: PuzzleState & { session: PuzzleSession }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [dialog, setDialog] = useState<'choose' | 'share'>();
  const close = (): void => setDialog(undefined);
  const { puzzle, position, source = 'rated', wrong } = go ?? {};
  const isSlow = useIsSlow(isLoading ?? false);
  const isOver = position !== undefined && isCleared(position);
  const rules = puzzle?.rules ?? PLAIN_RULES;
  const hasStreakEnded = source === 'streak' && go?.first === 'missed';

  const actions = {
    retry: { label: t('puzzle.retry'), icon: 'undo', run: () => session.retry() },
    show: {
      label: t('solo.show'),
      icon: 'hint',
      disabled: !go || isOver || isLoading,
      run: () => session.show(),
    },
    next: {
      label: t(hasStreakEnded ? 'puzzle.newStreak' : 'puzzle.next'),
      icon: 'right',
      run: () => (source === 'link' ? router.push('/puzzles') : void session.next()),
    },
    choose: { label: t('puzzle.choose'), icon: 'flag', run: () => setDialog('choose') },
    share: {
      label: t('puzzle.share'),
      icon: 'share',
      disabled: !go,
      run: () => setDialog('share'),
    },
  } satisfies Record<string, MenuAction>;
  // A first try cannot be passed over, so there is a next puzzle only once it has ended.
  const menu: MenuAction[] = [
    actions.show,
    { ...actions.next, disabled: !go?.first && source !== 'link' },
    actions.choose,
    actions.share,
  ];

  const isRetry = go?.first === 'missed';
  const kind = t(`puzzle.kind.${isRetry ? 'retry' : source}`);
  return (
    <Table
      state={{
        position,
        future: '',
        misplay: go?.misplay,
        hinted: go?.shown,
        halted: wrong !== undefined,
        locked: !go || isLoading,
      }}
      rules={rules}
      onIntent={session.ask}
      title={<TitleButton name={t('puzzle.name')} detail={kind} action={actions.choose} />}
      actions={menu}
      message={isSlow ? t('puzzle.loading') : undefined}
      openStock
      inPlaceOfUndo={<OpenStock position={position} />}
      handling={t('puzzle.handling')}
      note={
        puzzle &&
        !isOver && (
          <FeltNote>
            <p role="status">
              <b>
                {t('puzzle.task', {
                  draws: position ? Math.max(0, stockLeft(position) + puzzle.goal) : 0,
                })}
              </b>{' '}
              <small>
                {t('puzzle.goalNote', { spare: -puzzle.goal, goal: formatScore(puzzle.goal) })}{' '}
                {t(`rules.line.${rules}`)}
              </small>
            </p>
          </FeltNote>
        )
      }
      callout={go && wrong ? <WrongCallout {...{ go, record, actions, wrong }} /> : false}
      overlay={go && isOver && <Solved {...{ go, record, actions }} />}
    >
      <h1 className="spoken">{t('puzzle.name')}</h1>
      <Rail
        label={t('solo.scorecard')}
        position={position}
        head={
          <RailHead kicker={kind} level={undefined} rules={rules}>
            {t('puzzle.name')}
          </RailHead>
        }
        figures={
          <>
            <Figure name={t('puzzle.goal')}>{puzzle ? formatScore(puzzle.goal) : '–'}</Figure>
            <Figure name={t('puzzle.difficulty')} only="desktop">
              {puzzle?.rating ?? '–'}
            </Figure>
            {record && (source === 'rated' || source === 'streak') && (
              <Figure name={t(source === 'streak' ? 'puzzle.kind.streak' : 'puzzle.you')}>
                <span data-testid="puzzle-record">
                  {source === 'streak' ? record.streak : record.rating}
                </span>
              </Figure>
            )}
          </>
        }
      >
        <RailFoot>
          {menu.map(({ label, icon, disabled, run }) => (
            <Button key={label} icon={icon} disabled={disabled} onClick={run}>
              {label}
            </Button>
          ))}
        </RailFoot>
      </Rail>
      {dialog === 'choose' && <ChooseDialog record={record} onClose={close} />}
      {dialog === 'share' && puzzle && (
        <Dialog title={actions.share.label} onClose={close}>
          <ShareLink
            label={t('puzzle.link')}
            url={location.origin + puzzlesHref({ id: puzzle.id })}
            message={t('puzzle.shareMessage')}
          />
        </Dialog>
      )}
    </Table>
  );
}

/** Most puzzles come at once, and a word about the wait would only flash by. */
const SLOW_MS = 400;

function useIsSlow(isLoading: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(isLoading), isLoading ? SLOW_MS : 0);
    return () => clearTimeout(timer);
  }, [isLoading]);
  return isSlow && isLoading;
}
