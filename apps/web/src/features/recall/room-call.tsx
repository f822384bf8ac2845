import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { useStore } from '@/state/store';
import { ButtonLink } from '@/ui/button';

import { useAttention } from './attention';
import { Banner } from './banner';
import { heldRoom } from './holds';
import { SeatWatch } from './seat-watch';

/** Calls a player back to their room from any other page. */
export function RoomCall({ code }: { code: string }): ReactNode {
  const t = useTranslations('call');
  const [watch] = useState(() => new SeatWatch(code));
  const { call, startsAt, dismissed } = useStore(watch.store);
  const { until } = useStore(heldRoom);
  useEffect(() => watch.open(), [watch]);
  useEffect(() => heldRoom.releaseInTime(), [until]);

  const text = call && !dismissed ? t(call) : undefined;
  const urgent = call !== 'over' && call !== 'removed';
  useAttention(text);
  return (
    text && (
      <Banner text={text} endsAt={startsAt} urgent={urgent} onClose={watch.dismiss}>
        <ButtonLink href={`/race/${code}`} look="primary" data-testid="back-to-room">
          {t('back')}
        </ButtonLink>
      </Banner>
    )
  );
}
