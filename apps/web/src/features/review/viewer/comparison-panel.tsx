import { formatScore } from '@under-par/engine';
import { positionAt } from '@under-par/engine/replay';
import type { Side } from '@under-par/solver/review';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';

import type { Compared } from '../analysis/jobs';
import { Chips } from '../chips';
import { Choices, RailSection } from '../rail';
import { useMoveName } from '../words';
import styles from './comparison-panel.module.css';
import { PERFECT } from './link';
import type { ComparisonTarget, ReviewSession } from './session';

const CHIPS = 11;

/** Where the best line and another parted, and whose move was the better. */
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
    {
      side: 'theirs',
      name: <RivalName rival={rival} />,
      line: rival.review.line,
      score: rival.score,
    },
  ] as const;
  const who = (side: Side | undefined) => () => sides[side === 'theirs' ? 1 : 0].name;
  const verdict = verdictOf(rival, sides[0].line);
  const position = positionAt(session.replay, rival.review.line.slice(0, from));

  return (
    <RailSection kicker={parting ? t('parted', { number: from + 1 }) : t('together')}>
      <p data-testid="comparison">
        <b>{t.rich(`verdict.${verdict.kind}`, { who: who(verdict.side) })}</b>{' '}
        {lead && t.rich('lead', { who: who(lead.side), number: lead.moves })}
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
    </RailSection>
  );
}

/** Page translators must skip a player's or a file's name, but not "the perfect line". */
export function RivalName(props: {
  rival: ComparisonTarget;
  className?: string | undefined;
}): ReactNode {
  const { rival, className } = props;
  return (
    <bdi className={className} translate={rival.vs === PERFECT ? undefined : 'no'}>
      {rival.name}
    </bdi>
  );
}

interface Verdict {
  readonly kind: 'same' | 'longer' | 'right' | 'equal' | 'bothWrong' | 'lessWrong';
  /** Whose move was the better. */
  readonly side?: Side;
}

/** Compares the two moves at which another line diverges from ours. */
export function verdictOf({ parting, review }: Compared, ourLine: string): Verdict {
  if (!parting) return { kind: review.line === ourLine ? 'same' : 'longer' };
  const { index, ours, theirs, right } = parting;
  if (right) return { kind: 'right', side: right };
  if (ours.best !== theirs.best) {
    return { kind: 'lessWrong', side: ours.best < theirs.best ? 'ours' : 'theirs' };
  }
  return { kind: theirs.best === review.best[index] ? 'equal' : 'bothWrong' };
}
