import type { ActView } from '@under-par/protocol';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';

import { useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { Button } from '@/ui/button';
import { Panel } from '@/ui/panel';
import { Sentence } from '@/ui/sentence';

import { ActButton } from './act-button';
import styles from './admin.module.css';
import { dossierHref, REFRESH_MS, useNameOf, useTime } from './words';

/** Every act on the site, a page at a time. */
export function SiteLog(): ReactNode {
  const t = useTranslations('admin.log');
  const [before, setBefore] = useState<number>();
  const query = useQuery('moderation.log', { before }, { everyMs: REFRESH_MS, keepsLast: true });
  const oldest = query.data?.at(-1)?.number ?? 1;
  return (
    <Panel flush title={t('title')}>
      {query.data ? <Acts acts={query.data} namesPlayer /> : <QueryNote {...query} />}
      {before !== undefined && (
        <Button look="bare" icon="left" onClick={() => setBefore(undefined)}>
          {t('latest')}
        </Button>
      )}
      {oldest > 1 && (
        <Button look="bare" icon="right" onClick={() => setBefore(oldest)}>
          {t('earlier')}
        </Button>
      )}
    </Panel>
  );
}

/** In one player's log, each act that stands has a button to undo it. The site's log links to that. */
export function Acts({
  acts,
  namesPlayer,
}: {
  acts: readonly ActView[];
  namesPlayer?: boolean;
}): ReactNode {
  const t = useTranslations('admin');
  const nameOf = useNameOf();
  const timeOf = useTime();
  /** Whether no later act has done the same, or undone it. */
  const isLatest = ({
    number,
    kind,
    target,
  }: Pick<ActView, 'number' | 'kind' | 'target'>): boolean =>
    acts.find((act) => act.kind === kind && act.target === target)?.number === number;
  if (acts.length === 0) return <p className={styles.empty}>{t('log.empty')}</p>;
  return (
    <ol className={styles.list} data-testid="log">
      {acts.map(({ number, kind, undo, target, player, by, at }) => (
        <li key={number}>
          <p>
            <b>{t(`act.${kind}.${undo ? 'undo' : 'do'}`)}</b>
            {kind === 'result' && target && (
              <>
                {' · '}
                <Link href={`/replay/${target}`} prefetch={false}>
                  {t('log.replay')}
                </Link>
              </>
            )}
            {namesPlayer && ' · '}
            {namesPlayer &&
              (player ? (
                <Link href={dossierHref(player.id)} prefetch={false}>
                  <Sentence>{nameOf(player)}</Sentence>
                </Link>
              ) : (
                t('byDeleted')
              ))}
          </p>
          <p className="soft">
            <Sentence>
              {typeof by === 'string'
                ? t(by === 'operator' ? 'log.operator' : 'byDeleted')
                : nameOf(by)}
            </Sentence>
            {` · ${timeOf(at)}`}
          </p>
          {!namesPlayer &&
            !undo &&
            target &&
            kind !== 'moderator' &&
            isLatest({ number, kind, target }) && (
              <ActButton kind={kind} id={target} undo label={t('log.undo')} />
            )}
        </li>
      ))}
    </ol>
  );
}
