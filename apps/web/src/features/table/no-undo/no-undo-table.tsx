import { cardsLeft, DRAW, isMove, isStuck } from '@under-par/engine';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { Button } from '@/ui/button';

import { Callout } from '../callout';
import type { Intent } from '../intent';
import { playSound } from '../sound';
import { Table, type TableProps } from '../table';
import { DrawGuard } from './draw-guard';
import { UnseenRanks } from './unseen-ranks';

/** The table of a game in which no move can be taken back. */
export function NoUndoTable(props: TableProps): ReactNode {
  const t = useTranslations('noUndo');
  const { state } = props;
  const { position } = state;
  const [guard] = useState(() => new DrawGuard());
  const [note, setNote] = useState<{ kind: 'cardFits' | 'refused'; line: string | undefined }>();

  function ask(intent: Intent): void {
    const isAMove = typeof intent === 'string' && isMove(intent);
    const verdict = intent === DRAW ? guard.judge(state, performance.now()) : undefined;
    if (verdict === 'ignore') return;
    if (isAMove && verdict !== 'warn') {
      setNote(undefined);
      props.onIntent(intent);
    } else {
      playSound('misplay');
      setNote({ kind: isAMove ? 'cardFits' : 'refused', line: position?.line });
    }
  }

  const isNoted = note !== undefined && note.line === position?.line;
  const stuck = position && isStuck(position) && !state.locked && (
    <Callout lasting text={t('stuck', { left: cardsLeft(position) })}>
      {[props.whenStuck ?? []].flat().map(({ label, primary, run }) => (
        <Button key={label} look={primary ? 'primary' : 'plain'} onClick={run}>
          {label}
        </Button>
      ))}
    </Callout>
  );
  return (
    <Table
      {...props}
      // A misplay's words would stand in front of the note.
      state={isNoted ? { ...state, misplay: undefined } : state}
      onIntent={ask}
      message={isNoted ? t(note.kind) : props.message}
      callout={props.callout ?? stuck}
      inPlaceOfUndo={<UnseenRanks position={position} />}
    />
  );
}
