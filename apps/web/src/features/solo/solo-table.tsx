import { formatScore, isCleared, PAR, scoreOf } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import type { MenuAction } from '@/features/shell/header';
import { BarTitle } from '@/features/table/bar-title';
import { Callout } from '@/features/table/callout';
import { Table } from '@/features/table/table';
import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';

import { DealDialog } from './deal-dialog';
import { rulesOf } from './deal-id';
import { useModeName } from './mode-name';
import { Scorecard } from './scorecard';
import { solo, useAttendance } from './solo';
import type { SoloState } from './solo-session';
import styles from './solo-table.module.css';
import { StatisticsDialog } from './statistics-dialog';
import { Win } from './win';

interface Props {
  /** On the home page, the score stands on the felt and the bar has the brand. */
  readonly home?: { readonly className: string | undefined; readonly corner: ReactNode };
  readonly children: ReactNode;
}

/** The table with the solo game on it. */
export function SoloTable({ home, children }: Props): ReactNode {
  const t = useTranslations();
  const nameOf = useModeName();
  const state = useStore(solo.store);
  const [dialog, setDialog] = useState<'deal' | 'statistics'>();
  const close = (): void => setDialog(undefined);
  useAttendance();

  const { game, shown, advice, asked } = state;
  const position = shown ?? game?.attempt.position;
  const best = game?.attempt.best;
  const actions = {
    newDeal: { label: t('solo.newDeal'), icon: 'plus', run: () => void solo.deal() },
    restart: {
      label: t('table.restart'),
      icon: 'again',
      disabled: !position?.line,
      run: () => solo.ask({ line: '' }),
    },
    choose: { label: t('solo.choose'), icon: 'flag', run: () => setDialog('deal') },
    statistics: { label: t('statistics.title'), icon: 'chart', run: () => setDialog('statistics') },
    backToBest: {
      label: t('solo.backToBest'),
      icon: 'star',
      disabled: !best || !position || best.score >= scoreOf(position),
      run: () => solo.ask({ line: best?.line ?? '' }),
    },
    show: { label: t('solo.show'), icon: 'play', run: () => void solo.show() },
  } satisfies Record<string, MenuAction>;

  return (
    <Table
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
      onHint={() => void solo.hint()}
      title={
        <button type="button" className={styles.title} onClick={actions.choose.run}>
          <BarTitle name={game ? nameOf(game.mode) : 'Under Par'}>
            {game && t('solo.deal', { number: String(game.number) })}
          </BarTitle>
          <Icon name="down" size={15} />
          <span className="spoken">{actions.choose.label}</span>
        </button>
      }
      corner={home?.corner}
      actions={Object.values(actions)}
      message={state.solverFailed ? t('solo.solverFailed') : undefined}
      callout={
        (shown ?? (asked && advice && advice.best > PAR)) ? <Counsel {...state} /> : undefined
      }
      overlay={
        game && position && isCleared(position) && <Win game={game} shown={shown !== undefined} />
      }
    >
      <Scorecard state={state} actions={actions} bare={home !== undefined} />
      {children}
      {dialog === 'deal' && <DealDialog current={game} onClose={close} />}
      {dialog === 'statistics' && <StatisticsDialog mode={game?.mode ?? 'easy'} onClose={close} />}
    </Table>
  );
}

/** What the solver has to say beyond a hint: that it is playing, or that the line is lost. */
function Counsel({ shown, advice, asked, game }: SoloState): ReactNode {
  const t = useTranslations('solo');
  if (shown) {
    return (
      !isCleared(shown) && (
        <Callout lasting text={t('showing', { perfect: formatScore(game?.perfect ?? PAR) })}>
          <Button icon="stop" onClick={() => solo.stopShowing()}>
            {t('backToGame')}
          </Button>
        </Callout>
      )
    );
  }
  if (!advice) return null;
  const best = formatScore(advice.best);
  if (advice.soundMoves === undefined) {
    return (
      <Callout key={asked} text={t('neverWinnable', { best })}>
        <Button onClick={() => void solo.deal()}>{t('newDeal')}</Button>
      </Callout>
    );
  }
  return (
    <Callout key={asked} text={t('lost', { best })}>
      <Button look="primary" onClick={() => void solo.takeBack()}>
        {t('takeBack')}
      </Button>
    </Callout>
  );
}
