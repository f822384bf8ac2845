import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { useStore } from '@/state/store';
import { Button } from '@/ui/button';
import { saveFile } from '@/ui/save-file';

import styles from './come-back.module.css';
import { meet } from './firsts';
import { installPrompt } from './install';

/** Someone who has come back once is likely to want the site at hand. */
const STREAK_TO_INSTALL = 2;

/**
 * For a player who has just kept their streak: a daily reminder, and once the streak has grown,
 * the home screen. Each is offered once, whatever the answer.
 */
export function ComeBackOffer({ streak }: { streak: number }): ReactNode {
  const t = useTranslations();
  const prompt = useStore(installPrompt);
  const [offer, setOffer] = useState<'reminder' | 'install' | 'closed'>();
  useEffect(() => {
    if (offer) return;
    const canInstall = streak >= STREAK_TO_INSTALL && (prompt !== undefined || installsByHand());
    const next = meet('reminder') ? 'reminder' : canInstall && meet('install') && 'install';
    // eslint-disable-next-line react-hooks/set-state-in-effect -- showing an offer uses it up
    if (next) setOffer(next);
  }, [offer, prompt, streak]);
  if (!offer || offer === 'closed') return null;

  const close = (): void => setOffer('closed');
  return (
    <div className={styles.offer} data-testid="offer" data-offer="">
      <p>{t(`comeBack.${offer === 'install' && !prompt ? 'installByHand' : offer}`)}</p>
      {offer === 'reminder' && <ReminderButton onSaved={close} />}
      {offer === 'install' && prompt && (
        <Button icon="download" onClick={() => void prompt.prompt().then(close, close)}>
          {t('comeBack.installAction')}
        </Button>
      )}
      <Button look="bare" icon="x" iconOnly onClick={close}>
        {t('comeBack.decline')}
      </Button>
    </div>
  );
}

/** Safari on a phone has no prompt. It alone has `standalone`, which is true once installed. */
function installsByHand(): boolean {
  return (
    'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0
  );
}

export function ReminderButton({
  look,
  onSaved,
}: {
  look?: 'bare';
  onSaved?: () => void;
}): ReactNode {
  const t = useTranslations('comeBack');
  async function save(): Promise<void> {
    const { dailyReminder } = await import('./reminder');
    const text = dailyReminder(new Date(), { title: t('event'), url: `${location.origin}/daily` });
    saveFile('under-par-daily.ics', text, 'text/calendar');
    meet('reminder');
    onSaved?.();
  }
  return (
    <Button look={look} icon="calendar" onClick={() => void save()}>
      {t('reminderAction')}
    </Button>
  );
}
