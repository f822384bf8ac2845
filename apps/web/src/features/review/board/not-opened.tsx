import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Button } from '@/ui/button';
import { useReveal } from '@/ui/reveal';

import { Part } from '../rail';

/** Why a file or a linked comparison was refused. */
export function NotOpened(props: { problem: string | undefined; forget: () => void }): ReactNode {
  const { problem, forget } = props;
  const t = useTranslations('review');
  const part = useReveal<HTMLElement>(problem);
  if (problem === undefined) return null;
  return (
    <Part ref={part} kicker={t('notOpened')} warns>
      <p role="alert">{problem}</p>
      <Button icon="x" onClick={forget}>
        {t('dismiss')}
      </Button>
    </Part>
  );
}
