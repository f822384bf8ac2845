import { formatScore } from '@under-par/engine';
import { positionAt } from '@under-par/engine/replay';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { isolate } from '@/ui/isolate';

import { Chips } from '../chips';
import { Choices, Part } from '../rail';
import { useMoveName } from '../words';
import styles from './comparison-panel.module.css';
import type { ReviewSession } from './session';

const CHIPS = 11;

/** Where the best line and another parted, and who was right. */
export function ComparisonPanel(props: {
  session: ReviewSession;
  onChange: () => void;
}): ReactNode {
  const { session, onChange } = props;
  const t = useTranslations('review.compare');
  const nameOf = useMoveName();
  const rival = useStore(session.rival);
  if (!rival) return null;

  const { parting, lead } = rival;
  const from = parting?.index ?? 0;
  const sides = [
    {
      side: 'ours',
      name: t('ours'),
      line: session.playback.tracks.best.actions,
      score: session.score,
    },
    { side: 'theirs', name: isolate(rival.name), line: rival.review.line, score: rival.score },
  ] as const;
  const nameOfSide = (side: string): string => sides[side === 'ours' ? 0 : 1].name;
  const position = positionAt(session.replay, rival.review.line.slice(0, from));

  return (
    <Part kicker={parting ? t('parted', { number: from + 1 }) : t('together')}>
      <p data-testid="comparison">
        {parting?.right && <b>{t('right', { name: nameOfSide(parting.right) })}</b>}
        {parting && !parting.right && <b>{t('equal')}</b>}
        {!parting && t(sides[0].line === sides[1].line ? 'same' : 'longer')}{' '}
        {lead && t('lead', { name: nameOfSide(lead.side), number: lead.moves })}
      </p>
      {sides.map(({ side, name, line, score }) => (
        <div key={side} className={styles.side}>
          <b>{name}</b>
          <span>{t('result', { score: formatScore(score) })}</span>
          {parting && (
            <>
              <Chips
                className={styles.chips}
                position={positionAt(session.replay, line.slice(0, from + CHIPS))}
                from={from}
              />
              <p className="soft">
                {t('choice', {
                  move: nameOf(position, parting[side].move),
                  score: formatScore(parting[side].best),
                })}
              </p>
            </>
          )}
        </div>
      ))}
      <Choices>
        {parting && <Button onClick={() => session.goTo(from)}>{t('goThere')}</Button>}
        <Button onClick={() => session.watchRival()}>{t('watch')}</Button>
        <Button onClick={onChange}>{t('change')}</Button>
        <Button onClick={() => session.rival.set(undefined)}>{t('close')}</Button>
      </Choices>
    </Part>
  );
}
