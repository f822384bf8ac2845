import { KEPT_DAYS } from '@under-par/protocol';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { PageFrame } from '@/features/shell/page-frame';
import { ButtonLink } from '@/ui/button';
import { Panel, Stacks } from '@/ui/panel';

import styles from './about.module.css';
import { Operator } from './operator';

/** Each has what is kept, who sees it, and for how long. A new table that names a player belongs in one. */
const KEPT = ['player', 'play', 'groups', 'solo', 'moderation', 'network'] as const;

export function PrivacyPage(): ReactNode {
  const t = useTranslations('privacy');
  return (
    <PageFrame wide title={t('title')} lead={t('lead')}>
      <Stacks
        main={
          <Panel title={t('server')}>
            {KEPT.map((kind) => (
              <section key={kind} className={styles.kept}>
                <h3>{t(`kept.${kind}.title`)}</h3>
                <p>{t(`kept.${kind}.what`)}</p>
                <p className="soft">
                  <b>{t('howLong')}</b> {t(`kept.${kind}.until`, KEPT_DAYS)}
                </p>
              </section>
            ))}
          </Panel>
        }
        side={
          <>
            <Panel title={t('browser.title')}>
              <p>{t('browser.cookies', KEPT_DAYS)}</p>
              <p>{t('browser.storage')}</p>
            </Panel>
            <Panel title={t('yours.title')}>
              <p>{t('yours.text')}</p>
              <ButtonLink href="/account" icon="user">
                {t('yours.action')}
              </ButtonLink>
            </Panel>
            <Operator text="PRIVACY_TEXT" />
          </>
        }
      />
    </PageFrame>
  );
}
