import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { useProblemWords } from '@/api/problem';
import { Banner } from '@/features/reminders/banner';
import { Button } from '@/ui/button';

import type { LiveState } from './live-session';

export type SessionStatus = Pick<LiveState<unknown>, 'status' | 'problem'>;

/** What is wrong with a session, in words. A problem of the socket comes before a failed call. */
export function useProblemText(
  { status, problem }: SessionStatus,
  reconnecting: string,
): string | undefined {
  const wordsFor = useProblemWords();
  if (status === 'down') return reconnecting;
  return status === 'up' ? problem && wordsFor(problem) : wordsFor(status);
}

/** Offers a reload once the page is too old for the server. Unsent moves are sent after it. */
export function ReloadBanner({ status, problem }: SessionStatus): ReactNode {
  const t = useTranslations('call');
  if (status !== 'outdated' && problem !== 'outdated') return null;
  return (
    <Banner text={t('outdated')} urgent>
      <Button look="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </Banner>
  );
}
