import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { lostMoves } from '@/features/attempt/outbox';
import type { Loss } from '@/features/attempt/remote-attempt';

import { Banner } from './banner';

export function LostMoves({ loss }: { loss: Loss }): ReactNode {
  const t = useTranslations('call.lost');
  return <Banner text={t(loss)} onClose={() => lostMoves.set(undefined)} />;
}
