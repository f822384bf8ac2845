import { formatScore, PAR } from '@under-par/engine';
import { formatPlace, type Placing, type RoundView } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';

import { player } from '@/features/players/player';
import { useStore } from '@/state/store';
import { DownloadLink } from '@/ui/button';
import { CopyButton, CopyNote, ShareButton, useCopying } from '@/ui/copy';
import { Dialog } from '@/ui/dialog';

import { pictureHref, roundHref, scoresOf, totalsOf } from './round';
import styles from './share-dialog.module.css';

export function ShareDialog({
  round,
  onClose,
}: {
  round: RoundView;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations();
  const playerId = useStore(player)?.id ?? '';
  const shown = useRef<HTMLParagraphElement>(null);
  const { day, number, streak } = round;
  const card = shareText(round, {
    title: t('daily.share.heading', { number }),
    standing: (placing) =>
      t('daily.share.standing', { place: formatPlace(placing, t('common.tie')), of: placing.of }),
    streak:
      streak.current > 1 && day === round.today
        ? t('daily.streak', { days: streak.current })
        : undefined,
  });
  const text = `${card}\n${location.origin}${roundHref(day)}&by=${playerId}`;
  const copying = useCopying(text, shown);
  // The picture is fetched anew each time, because the player may have changed their name.
  const [opening] = useState(Math.random);
  const scores = scoresOf(round).map(({ score }) => score);
  const picture = pictureHref(day, playerId, [opening, ...scores, round.placing?.place]);

  return (
    <Dialog title={t('daily.share.title')} onClose={onClose}>
      {/* eslint-disable-next-line @next/next/no-img-element -- it is drawn at its size, to be saved */}
      <img
        className={styles.picture}
        src={picture}
        width={1200}
        height={630}
        alt={t('daily.share.picture')}
      />
      <p ref={shown} className={styles.text} translate="no" data-testid="share-text">
        {text}
      </p>
      <div className={styles.buttons}>
        <CopyButton {...copying} look="primary" />
        <ShareButton text={text} />
        <DownloadLink href={picture} download={`under-par-${day}.png`} icon="download">
          {t('daily.share.save')}
        </DownloadLink>
      </div>
      <CopyNote {...copying} />
    </Dialog>
  );
}

interface Words {
  readonly title: string;
  readonly standing: (placing: Placing) => string;
  readonly streak: string | undefined;
}

/** A round for a chat: scores and a place, and nothing of the cards. */
export function shareText(round: RoundView, words: Words): string {
  const holes = scoresOf(round);
  const { placing } = round;
  const marks = holes.map(({ score, perfect }) =>
    score === null ? '▫️' : `${markOf(score, perfect)}${formatScore(score)}`,
  );
  const standing = placing && words.standing(placing);
  return [
    `${words.title} ⛳ ${formatScore(totalsOf(holes).score)}`,
    marks.join(' '),
    [standing, words.streak].filter(Boolean).join(' · '),
  ].join('\n');
}

function markOf(score: number, perfect: number): string {
  if (score === perfect) return '⭐';
  return score < PAR ? '🟢' : score === PAR ? '⚪' : '🟥';
}
