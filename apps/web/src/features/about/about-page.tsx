import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PageFrame } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { Panel, Stacks } from '@/ui/panel';

import { Operator } from './operator';

export function AboutPage(): ReactNode {
  const t = useTranslations('about');
  return (
    <PageFrame wide title={t('title')} lead={t('lead')}>
      <Stacks
        even
        main={
          <>
            <Operator text="ABOUT_TEXT" />
            <Panel title={t('data.title')}>
              <p>{t('data.text')}</p>
              <ButtonLink href="/privacy">{t('data.more')}</ButtonLink>
            </Panel>
          </>
        }
        side={
          <>
            <Panel title={t('conduct.title')}>
              {(['rules', 'reports', 'bans'] as const).map((part) => (
                <p key={part}>{t(`conduct.${part}`)}</p>
              ))}
            </Panel>
            <Panel title={t('software.title')}>
              <p>{t('software.text')}</p>
            </Panel>
          </>
        }
      />
    </PageFrame>
  );
}
