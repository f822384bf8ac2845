import { isCleared, isLevel, isStuck, missingCards } from '@under-par/engine';
import { DISPUTED_PYSOL_NUMBER } from '@under-par/solver';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { settings } from '@/features/settings/settings';
import { TitleButton } from '@/features/table/bar-title';
import type { MenuAction } from '@/features/table/menu-action';
import { Table } from '@/features/table/table';
import { Greeting } from '@/features/today/on-demand';
import { useIsFirstGame, Welcome } from '@/features/welcome/welcome';
import { useStore } from '@/state/store';
import { onDemand } from '@/ui/on-demand';

import { type SoloDialog, useSoloActions } from './actions';
import { rulesOf } from './deal-id';
import { useDealName } from './deal-name';
import type { Game } from './game';
import { Scorecard } from './scorecard';
import { solo, useVisibility } from './solo';
import type { SoloState } from './solo-state';

interface SoloTableProps {
  /** Set on the home page, which shows a bare score and its own control in the bar. */
  readonly home?: { readonly className: string | undefined; readonly corner: ReactNode };
  /** Set where the page itself shows what waits today, so that the table need not. */
  readonly showsToday?: boolean;
  readonly children: ReactNode;
}

/** Fetched as soon as the table is drawn: they do not delay it, and still open if the network goes. */
const Dialogs = onDemand(async () => (await import('./dialogs')).Dialogs);
const HelpCallout = onDemand(async () => (await import('./dialogs')).HelpCallout);
const Win = onDemand(async () => (await import('./dialogs')).Win);
/** Fetched only by those who practise without undo. */
const NoUndoTable = onDemand(
  async () => (await import('@/features/table/no-undo/no-undo-table')).NoUndoTable,
);

/** A player's other games and their statistics are behind the title, with the choice of a deal. */
const MENU = [
  'round',
  'newDeal',
  'choose',
  'restart',
  'backToBest',
  'show',
  'review',
  'share',
] as const;

const hint = (): void => void solo.help.hint();
const takeBack = (): void => void solo.help.takeBack();

/** The table with the solo game on it. */
export function SoloTable({ home, showsToday, children }: SoloTableProps): ReactNode {
  const t = useTranslations();
  const state = useStore(solo.store);
  const [dialog, setDialog] = useState<SoloDialog>();
  useVisibility();

  const { game, shown, advice, asked } = state;
  const position = shown ?? game?.attempt.position;
  const message = useTableMessage(state);
  const { noUndo } = useStore(settings);
  const actions = useSoloActions(state, noUndo, setDialog);
  const isOver = position !== undefined && isCleared(position);
  const isFirstGame = useIsFirstGame(game);
  const isUntouched = useIsUntouched(state);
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
        isSolo
        title={
          <Title game={game} action={actions.choose} namesSite={isFirstGame && !actions.round} />
        }
        corner={home?.corner}
        actions={MENU.flatMap((name) => actions[name] ?? [])}
        note={
          <>
            {isUntouched && !showsToday && <Greeting />}
            {!isOver && (isFirstGame || !game) && <Welcome game={game} />}
          </>
        }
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
          game && isOver && <Win game={game} shown={shown !== undefined} actions={actions} />
        }
      >
        <Scorecard state={state} actions={actions} bare={home !== undefined} />
        {children}
      </GameTable>
      <Dialogs open={dialog} game={game} onOpen={setDialog} />
    </>
  );
}

/** Whether the table is as the player found it or freshly dealt, with no callout of its own. */
function useIsUntouched({ game, asked, shown }: SoloState): boolean {
  const position = game?.attempt.position;
  const [found, setFound] = useState(position);
  if (position && !found) setFound(position);
  if (!game || !position || asked || shown || isStuck(position)) return false;
  return game.log.length === 0 || (position === found && !isCleared(position));
}

interface TitleProps {
  readonly game: Game | undefined;
  readonly action: MenuAction;
  /** A newcomer is told where they are, before what they are playing. */
  readonly namesSite: boolean;
}

function Title({ game, action, namesSite }: TitleProps): ReactNode {
  const named = useDealName()(game ?? { mode: 'easy', number: undefined });
  const { name, detail } =
    game && !namesSite ? named : { name: 'Under Par', detail: game && named.name };
  return <TitleButton {...{ name, detail, action }} />;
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
