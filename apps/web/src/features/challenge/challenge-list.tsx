import type { ChallengeSummary, CreateChallengeInput } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { api } from '@/api/client';
import { useQuery } from '@/api/query';
import { useShownName } from '@/features/players/player-name';
import { CreateButton } from '@/features/race/create-buttons';
import { isolate } from '@/ui/isolate';
import { LinkList } from '@/ui/link-list';
import { Panel } from '@/ui/panel';

const HOUR_MS = 3_600_000;

/** How long a challenge stays open, in words. */
export function useTimeOpen(): (challenge: ChallengeSummary) => string {
  const t = useTranslations('challenge');
  return ({ closesInMs }) => {
    if (closesInMs === null) return t('expired');
    const hours = Math.floor(closesInMs / HOUR_MS);
    return hours < 24 ? t('hoursLeft', { hours }) : t('daysLeft', { days: Math.round(hours / 24) });
  };
}

export function ChallengeList(props: { challenges: readonly ChallengeSummary[] }): ReactNode {
  const t = useTranslations();
  const timeOpen = useTimeOpen();
  const shown = useShownName();
  const items = props.challenges.map((challenge) => ({
    href: `/challenge/${challenge.id}`,
    title: t('challenge.title', { name: isolate(shown(challenge.makerName)) }),
    detail: [
      t(`level.name.${challenge.level}`),
      t('challenge.players', { count: challenge.players }),
      timeOpen(challenge),
    ].join(' · '),
    news: !challenge.begun && challenge.closesInMs !== null && t('challenge.list.yourTurn'),
  }));
  return items.length > 0 && <LinkList items={items} />;
}

/** Those that the player made, was sent or has begun. With none, it draws nothing. */
export function YourChallenges(): ReactNode {
  const t = useTranslations('challenge.list');
  const { data = [] } = useQuery('challenge.mine', undefined);
  if (data.length === 0) return null;
  return (
    <Panel flush title={t('yours')}>
      <ChallengeList challenges={data} />
    </Panel>
  );
}

export function NewChallengeButton(props: {
  settings: CreateChallengeInput;
  big?: boolean;
}): ReactNode {
  const t = useTranslations('challenge');
  return (
    <CreateButton
      big={props.big}
      icon="ghost"
      make={async () => `/challenge/${(await api.challenge.create.mutate(props.settings)).id}`}
    >
      {t('create')}
    </CreateButton>
  );
}
