import { isCleared, isLevel, missingCards, scoreOf } from '@under-par/engine';
import { DISPUTED_PYSOL_NUMBER } from '@under-par/solver';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { settings } from '@/features/settings/settings';
import type { MenuAction } from '@/features/shell/header';
import { BarTitle } from '@/features/table/bar-title';
import { GameResult } from '@/features/table/game-result';
import { Table } from '@/features/table/table';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { onDemand } from '@/ui/on-demand';

import { type SoloActions, type SoloDialog, useSoloActions } from './actions';
import { rulesOf } from './deal-id';
import { useDealName } from './deal-name';
import { type Game, wasSpoiled } from './game';
import { soloHistory } from './history/browser';
import { Scorecard } from './scorecard';
import { solo, useVisibility } from './solo';
import type { SoloState } from './solo-state';
import styles from './solo-table.module.css';

interface SoloTableProps {
  /** Set on the home page, which shows a bare score and its own control in the bar. */
  readonly home?: { readonly className: string | undefined; readonly corner: ReactNode };
  readonly children: ReactNode;
}

/** Fetched as soon as the table is drawn: they do not delay it, and still open if the network goes. */
const Dialogs = onDemand(async () => (await import('./dialogs')).Dialogs);
const HelpCallout = onDemand(async () => (await import('./dialogs')).HelpCallout);
/** Fetched only by those who practise without undo. */
const NoUndoTable = onDemand(
  async () => (await import('@/features/table/no-undo/no-undo-table')).NoUndoTable,
);

const hint = (): void => void solo.help.hint();
const takeBack = (): void => void solo.help.takeBack();

/** The table with the solo game on it. */
export function SoloTable({ home, children }: SoloTableProps): ReactNode {
  const t = useTranslations();
  const state = useStore(solo.store);
  const [dialog, setDialog] = useState<SoloDialog>();
  useVisibility();

  const { game, shown, advice, asked } = state;
  const position = shown ?? game?.attempt.position;
  const message = useTableMessage(state);
  const { noUndo } = useStore(settings);
  const actions = useSoloActions(state, noUndo, setDialog);
  const GameTable = noUndo ? NoUndoTable : Table;

  return (
    <>
      <GameTable
        className={home?.className}
        state={{
          position,
          future: shown ? '' : (game?.future ?? ''),
          misplay: state.misplay,
          hinted: asked ? advice?.move : undefined,
          locked: !game || shown !== undefined,
        }}
        rules={rulesOf(game?.mode ?? 'easy')}
        onIntent={solo.ask}
        // A hint sees the stock, which is what playing without undo is meant to do without.
        onHint={noUndo ? undefined : hint}
        title={<Title game={game} action={actions.choose} />}
        corner={home?.corner}
        actions={Object.values(actions)}
        message={message}
        callout={(shown ?? (asked && advice)) ? <HelpCallout {...state} /> : undefined}
        whenStuck={
          noUndo
            ? [{ ...actions.review, primary: true }, actions.newDeal]
            : [
                { label: t('solo.takeMeBack'), run: takeBack, primary: true },
                actions.review,
                { label: t('solo.giveUp'), run: actions.newDeal.run },
              ]
        }
        overlay={
          game &&
          position &&
          isCleared(position) && <Win game={game} shown={shown !== undefined} actions={actions} />
        }
      >
        <Scorecard state={state} actions={actions} bare={home !== undefined} />
        {children}
      </GameTable>
      <Dialogs open={dialog} game={game} onClose={() => setDialog(undefined)} />
    </>
  );
}

function Title({ game, action }: { game: Game | undefined; action: MenuAction }): ReactNode {
  const nameOf = useDealName();
  const { name, detail } = game ? nameOf(game) : { name: 'Under Par', detail: undefined };
  return (
    <button type="button" className={styles.title} onClick={action.run}>
      <BarTitle name={name}>{detail}</BarTitle>
      <Icon name="down" size={15} />
      <span className="spoken">{action.label}</span>
    </button>
  );
}

/** The table's message: a failure, a warning about the deal, or news of the previous game. */
function useTableMessage(state: SoloState): string | undefined {
  const t = useTranslations('solo');
  const nameOf = useDealName();
  const { game, previous } = state;
  const trouble = (['dealerFailed', 'solverFailed'] as const).find((it) => state[it]);
  if (trouble) return t(trouble);

  if (game?.attempt.position.line === '' && !isLevel(game.mode)) {
    if (game.number === Number(DISPUTED_PYSOL_NUMBER)) return t('disputed');
    const missing = missingCards({ deal: game.attempt.position.deal, hasSuits: true });
    if (missing.length > 0) return t('missing', { cards: missing.join(' ') });
  }
  if (!previous) return undefined;
  if (previous.status === 'signedOut') return t('signedOut');
  return t(previous.status === 'kept' ? 'kept' : 'gaveUp', { deal: nameOf(previous.deal).short });
}

interface WinProps {
  readonly game: Game;
  readonly shown: boolean;
  readonly actions: SoloActions;
}

/** The end of the player's own line, or of the perfect one that was shown. */
function Win({ game, shown, actions }: WinProps): ReactNode {
  const t = useTranslations();
  const { perfect, attempt } = game;
  const next = (
    <Button look="primary" data-quick="" onClick={() => void solo.deal()}>
      {t('win.next')}
    </Button>
  );
  if (shown) {
    return (
      <GameResult score={perfect} perfect={perfect} title={t('win.shown')}>
        <Button onClick={() => solo.help.stopShowing()}>{t('solo.backToGame')}</Button>
        {next}
      </GameResult>
    );
  }
  const score = scoreOf(attempt.position);
  const record = soloHistory.record(game);
  const clean = game.playedClean && !(record && wasSpoiled(record, game.wonAt));
  const more = [actions.review, actions.share, ...(actions.round ? [actions.round] : [])];
  return (
    <GameResult
      score={score}
      perfect={perfect}
      note={clean && t('win.clean')}
      more={more.map(({ label, icon, run }) => (
        <Button key={label} look="bare" icon={icon} onClick={run}>
          {label}
        </Button>
      ))}
    >
      {score > perfect && actions.restart && (
        <Button onClick={actions.restart.run}>{t('win.tryPerfect')}</Button>
      )}
      {next}
    </GameResult>
  );
}
