import { formatScore } from '@under-par/engine';
import { type Dossier, NO_NAME, type ReportView, type ResultView } from '@under-par/protocol';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useProblemWords } from '@/api/problem';
import { isRefused, useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { DeadEnd, PageFrame } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { useDayName } from '@/ui/days';
import { isolate } from '@/ui/isolate';
import { Panel, Stacks } from '@/ui/panel';
import { Sentence } from '@/ui/sentence';

import { ActButton } from './act-button';
import styles from './admin.module.css';
import { Acts } from './log';
import { dossierHref, useNameOf, useTime } from './words';

/** One player's reports, evidence and results, and all that can be done about them. */
export function DossierPage({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('admin');
  const wordsFor = useProblemWords();
  const nameOf = useNameOf();
  const dayName = useDayName();
  const query = useQuery('moderation.player', { playerId });
  const dossier = query.data;
  const back = (
    <ButtonLink href="/admin" look="bare" icon="left">
      {t('queue.title')}
    </ButtonLink>
  );
  if (isRefused(query.problem))
    return (
      <DeadEnd
        title={t('player')}
        lead={wordsFor(query.problem === 'own-player' ? query.problem : 'unknown-player')}
      >
        {back}
      </DeadEnd>
    );
  if (!dossier) {
    return (
      <PageFrame wide title={t('player')}>
        <QueryNote {...query} />
      </PageFrame>
    );
  }
  const { reports, results, acts, rating, hasAccount, since, banned } = dossier;
  return (
    <PageFrame
      wide
      kicker={t(banned ? 'banned' : 'player')}
      title={<Sentence>{nameOf(dossier)}</Sentence>}
      lead={t('facts', {
        account: String(hasAccount),
        since: dayName(since, 'date'),
        rating: String(rating.rating),
        races: rating.races,
      })}
      controls={
        <>
          {back}
          <ButtonLink href={`/players/${dossier.playerId}`} look="bare" icon="user">
            {t('profile')}
          </ButtonLink>
        </>
      }
    >
      <Stacks
        main={
          <>
            <Panel flush title={t('evidence')}>
              {reports.length === 0 && <p className={styles.empty}>{t('noReports')}</p>}
              <ul className={styles.list}>
                {reports.map((report) => (
                  <Report key={report.id} {...report} />
                ))}
              </ul>
            </Panel>
            <Panel flush title={t('results')}>
              {results.length === 0 && <p className={styles.empty}>{t('noResults')}</p>}
              <ul className={styles.list}>
                {results.map((result) => (
                  <li key={result.id} className={styles.result}>
                    <Result {...result} />
                    {!(result.hidden && (banned || dossier.resultsHidden)) && (
                      <ActButton kind="result" id={result.id} undo={result.hidden} />
                    )}
                  </li>
                ))}
              </ul>
            </Panel>
          </>
        }
        side={
          <>
            <Choices {...dossier} />
            <Panel flush title={t('log.title')}>
              <Acts acts={acts} />
            </Panel>
          </>
        }
      />
    </PageFrame>
  );
}

function Choices({
  playerId: id,
  name,
  hiddenName,
  results,
  resultsHidden,
  banned,
  reports,
}: Dossier): ReactNode {
  const t = useTranslations('admin');
  const isOpen = reports.some((report) => report.isOpen);
  return (
    <Panel title={t('choices')}>
      {reports.length > 0 && (
        <ActButton kind="dismiss" id={id} undo={!isOpen} look={isOpen ? 'primary' : 'plain'} />
      )}
      <ActButton kind="name" id={id} undo={name === NO_NAME && hiddenName !== null} />
      {(!resultsHidden || results.some(({ hidden }) => !hidden)) && (
        <ActButton kind="results" id={id} undo={false} />
      )}
      {resultsHidden && <ActButton kind="results" id={id} undo />}
      <ActButton kind="ban" id={id} undo={banned} />
      <p className="soft">{t('banNote')}</p>
    </Panel>
  );
}

function Report(report: ReportView): ReactNode {
  const t = useTranslations('admin');
  const nameOf = useNameOf();
  const timeOf = useTime();
  const { reason, reporter, name, thing, figure, note, results } = report;
  const isFlag = reason !== 'name' && reason !== 'cheating' && reason !== 'other';
  return (
    <li data-testid="report">
      <h3>
        {t(`reason.${reason}`)} {!report.isOpen && <small className="label">{t('closed')}</small>}
      </h3>
      <p className="soft">
        {reporter ? (
          <Link href={dossierHref(reporter.id)} prefetch={false}>
            <Sentence>{nameOf(reporter)}</Sentence>
          </Link>
        ) : (
          t(isFlag ? 'byServer' : 'byDeleted')
        )}
        {` · ${timeOf(report.createdAt)}`}
      </p>
      {isFlag && <p>{t(`sign.${reason}`, { figure: figure ?? 0, count: results.length })}</p>}
      {name && (reason === 'name' || reason === 'word') && (
        <p>
          <Sentence>{t('named', { kind: thing?.kind ?? 'player', name: isolate(name) })}</Sentence>
        </p>
      )}
      {note && (
        <blockquote dir="auto" translate="no">
          {note}
        </blockquote>
      )}
      {results.map((result) => (
        <Result key={result.id} {...result} />
      ))}
      {thing && <ActButton kind={thing.kind} id={thing.id} undo={thing.isHidden} />}
    </li>
  );
}

function Result({ id, contest, score, startedAt, hidden, isOpen }: ResultView): ReactNode {
  const t = useTranslations('admin');
  const words = `${t(`contest.${contest}`)} · ${formatScore(score)} · ${useTime()(startedAt)}`;
  return (
    <p>
      {isOpen ? (
        <Link href={`/replay/${id}`} prefetch={false}>
          {words}
        </Link>
      ) : (
        words
      )}{' '}
      {hidden && <b className="label">{t('hidden')}</b>}{' '}
      {!isOpen && (
        <>
          <br />
          <small className="soft">{t('secret')}</small>
        </>
      )}
    </p>
  );
}
