import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { ReloadBanner } from '@/features/live/session-status';
import { browserTransport } from '@/features/live/transport';
import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';

import { Banner, useAttention } from './banner';
import { followedRoom } from './followed';
import { RoomWatch } from './watches';

/** Calls a player back to their room from any other page. */
export function RoomReminder({ code }: { code: string }): ReactNode {
  const t = useTranslations('call');
  const [watch] = useState(() => new RoomWatch(browserTransport, code));
  const { view: room, receivedAt, status } = useStore(watch.store);
  const { kind, dismissed } = useStore(watch.reminder);
  const { until } = useStore(followedRoom);
  useEffect(() => watch.open(), [watch]);
  useEffect(() => followedRoom.unfollowOnExpiry(), [until]);

  const text = kind && !dismissed ? t(kind) : undefined;
  const startsInMs = room?.startsInMs ?? room?.waitEndsInMs ?? null;
  useAttention(text);
  if (status === 'outdated') return <ReloadBanner status={status} />;
  return (
    text && (
      <Banner
        text={text}
        endsAt={startsInMs === null ? undefined : receivedAt + startsInMs}
        urgent={kind !== 'over' && kind !== 'removed'}
        onClose={() => watch.dismiss()}
      >
        <ButtonLink
          href={`/race/${code}`}
          look="primary"
          data-testid="back-to-room"
          prefetch="auto"
        >
          {t('back')}
        </ButtonLink>
      </Banner>
    )
  );
}
