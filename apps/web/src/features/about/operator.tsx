import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

import { Panel } from '@/ui/panel';

import styles from './about.module.css';

/** An empty setting counts as unset. */
function setting(name: string): string | undefined {
  const text = process.env[name]?.trim();
  return text === '' ? undefined : text;
}

/** Who runs this site, and their own words. All of it is drawn as plain text. */
export function Operator({ text }: { text: 'ABOUT_TEXT' | 'PRIVACY_TEXT' }): ReactNode {
  const t = useTranslations('about.operator');
  const [name, contact, own] = ['OPERATOR_NAME', 'OPERATOR_CONTACT', text].map(setting);
  return (
    <Panel title={t('title')}>
      <dl className={styles.facts} data-testid="operator">
        <dt>{t('name')}</dt>
        <dd translate={name ? 'no' : undefined}>{name ?? t('notGiven')}</dd>
        <dt>{t('contact')}</dt>
        <dd translate={contact ? 'no' : undefined}>{contact ?? t('notGiven')}</dd>
      </dl>
      {own && (
        <p className={styles.own} dir="auto">
          {own}
        </p>
      )}
    </Panel>
  );
}
