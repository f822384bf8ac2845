import { LEVELS } from '@under-par/engine';
import type { HoleResult } from '@under-par/protocol';
import clsx from 'clsx';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { ScoreMark } from '@/ui/score-mark';
import card from '@/ui/scorecard.module.css';

/** The five column heads of a scorecard. */
export function HoleHeads({ className }: { className?: string | undefined }): ReactNode {
  const t = useTranslations('level.name');
  return LEVELS.map((level, index) => (
    <th key={level} scope="col" className={clsx(card.hole, className)}>
      <b>{index + 1}</b> <small>{t(level)}</small>
    </th>
  ));
}

interface Props {
  readonly result: HoleResult | null;
  readonly perfect: number | undefined;
  readonly className?: string | undefined;
}

/** One hole's score, which leads to its replay once that is open. */
export function HoleScore({ result, perfect, className }: Props): ReactNode {
  const t = useTranslations('roundCard');
  const mark = result && <ScoreMark score={result.score} perfect={result.score === perfect} />;
  return (
    <td className={clsx(card.hole, className)}>
      {result?.replayId ? (
        <Link href={`/replay/${result.replayId}`} prefetch={false} title={t('replay')}>
          {mark} <span className="spoken">{t('replay')}</span>
        </Link>
      ) : (
        mark
      )}
    </td>
  );
}
