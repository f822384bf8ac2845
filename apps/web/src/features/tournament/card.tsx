import { formatScore } from '@under-par/engine';
import type { TournamentView } from '@under-par/protocol';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { api, outcome } from '@/api/client';
import { useProblemWords } from '@/api/problem';
import { useQuery } from '@/api/query';
import { QueryNote } from '@/api/query-note';
import { ReplayLink } from '@/features/leaderboards/leaderboard-table';
import { ReportButton } from '@/features/moderation/report';
import { useShownName } from '@/features/players/player-name';
import { ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Form } from '@/ui/form';
import { isolate } from '@/ui/isolate';
import { Panel } from '@/ui/panel';
import scorecard from '@/ui/scorecard.module.css';

import styles from './tournament.module.css';
import { usePoints } from './words';

interface Props {
  readonly tournament: TournamentView;
  readonly playerId: string;
}

/** A player's holes, each with its points and its replay, and the best of them. */
function Card({ tournament: { id, holes }, playerId }: Props): ReactNode {
  const t = useTranslations();
  const pointsOf = usePoints();
  // Another's result changes this player's points too.
  const scope = holes.map(({ played }) => played).join();
  const query = useQuery('tournament.card', { id, playerId }, { scope, keepsLast: true });
  const card = query.data;
  const best = card?.holes.find(({ hole }) => hole === card.bestHole);
  if (!card) return <QueryNote {...query} />;
  if (!best) return <p className="soft">{t('tournament.card.empty')}</p>;
  const placeOf = ({ place, of }: typeof best): string => t('tournament.card.place', { place, of });
  return (
    <>
      <p data-testid="best-hole">
        <b>
          {t('tournament.card.best', {
            hole: best.hole,
            score: formatScore(best.score),
            place: placeOf(best),
          })}
        </b>
      </p>
      <div className={scorecard.fitted}>
        <table className={clsx(scorecard.scorecard, styles.card)}>
          <thead className="band">
            <tr>
              <th scope="col">{t('roundCard.hole')}</th>
              <th scope="col">{t('leaderboard.column.score')}</th>
              <th scope="col">{t('leaderboard.column.place')}</th>
              <th scope="col">{t('tournament.board.points')}</th>
              <th scope="col">{t('leaderboard.column.replay')}</th>
            </tr>
          </thead>
          <tbody>
            {card.holes.map((result) => (
              <tr key={result.hole} className={clsx(result === best && styles.best)}>
                <th scope="row">{result.hole}</th>
                <td>{formatScore(result.score)}</td>
                <td>{placeOf(result)}</td>
                <td>
                  {result.counts ? (
                    pointsOf(result.points)
                  ) : (
                    <s title={t('tournament.card.dropped')}>
                      {pointsOf(result.points)}{' '}
                      <span className="spoken">{t('tournament.card.dropped')}</span>
                    </s>
                  )}
                </td>
                <td>
                  <ReplayLink
                    name={card.name}
                    replayId={result.replayId}
                    closed={t('tournament.card.replayClosed')}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function OwnCard({ tournament }: Pick<Props, 'tournament'>): ReactNode {
  const t = useTranslations('tournament.card');
  const { me } = tournament;
  if (!me || me.played === 0) return null;
  const corner = <b>{t('place', { place: me.place, of: tournament.players })}</b>;
  return (
    <Panel title={t('yours')} corner={corner}>
      <Card tournament={tournament} playerId={me.playerId} />
    </Panel>
  );
}

export function CardDialog(
  props: Props & { name: string; onChange: () => unknown; onClose: () => void },
): ReactNode {
  const { tournament, playerId, name, onChange, onClose } = props;
  const t = useTranslations('tournament.card');
  const wordsFor = useProblemWords();
  async function remove(): Promise<string | undefined> {
    const removed = await outcome(api.tournament.remove.mutate({ id: tournament.id, playerId }));
    if (!removed.ok) return wordsFor(removed.code);
    onClose();
    onChange();
    return undefined;
  }
  return (
    <Dialog title={isolate(useShownName()(name))} onClose={onClose}>
      <Card tournament={tournament} playerId={playerId} />
      <ButtonLink href={`/players/${playerId}`} icon="user">
        {t('profile')}
      </ButtonLink>
      <ReportButton look="plain" of={{ playerId, name }} />
      {tournament.isOrganiser && <Form action={t('remove')} look="plain" onSubmit={remove} />}
    </Dialog>
  );
}
