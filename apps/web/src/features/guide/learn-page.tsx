import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PageFrame } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { LinkList } from '@/ui/link-list';
import { Panel, Stacks } from '@/ui/panel';

const PAGES = {
  guided: '/how-to-play/first-deal',
  guide: '/how-to-play',
  replays: '/replays',
  review: '/review',
  solver: '/solve',
} as const;

/** The ways to get better, with puzzles first. */
export function LearnPage(): ReactNode {
  const t = useTranslations('learn');
  const list = (...pages: (keyof typeof PAGES)[]): ReactNode => (
    <LinkList
      items={pages.map((page) => ({
        href: PAGES[page],
        title: t(`${page}.title`),
        detail: t(`${page}.note`),
      }))}
    />
  );
  return (
    <PageFrame wide title={t('title')}>
      <Stacks
        even
        main={
          <Panel title={t('puzzles.title')}>
            <p>{t('puzzles.note')}</p>
            <ButtonLink href="/puzzles" big look="primary" icon="star">
              {t('puzzles.action')}
            </ButtonLink>
            <ButtonLink href="/puzzles?streak">{t('puzzles.streak')}</ButtonLink>
          </Panel>
        }
        side={
          <>
            <Panel flush title={t('rules')}>
              {list('guided', 'guide')}
            </Panel>
            <Panel flush title={t('study')}>
              {list('replays', 'review', 'solver')}
            </Panel>
          </>
        }
      />
    </PageFrame>
  );
}
