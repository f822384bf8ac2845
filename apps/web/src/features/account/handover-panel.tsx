import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';

import { Field, Form } from '@/ui/form';
import { Panel } from '@/ui/panel';
import { QrCode } from '@/ui/qr-code';

import { acceptCode, offerCode } from './account';
import { Code } from './code';
import styles from './handover-panel.module.css';
import { useSubmit } from './use-submit';

/** Both ends of "continue elsewhere". A signed-in browser cannot become someone else. */
export function HandoverPanel({ canAccept }: { canAccept: boolean }): ReactNode {
  const t = useTranslations('account.handover');
  const submit = useSubmit();
  const [offer, setOffer] = useState<{ code: string; expiresInMs: number }>();
  const [accepted, setAccepted] = useState(false);
  // After the #, a code reaches no log. It still takes a press, so no link can swap a player.
  const [brought] = useState(() => /^#code=([\w-]{1,20})$/.exec(location.hash)?.[1]);

  useEffect(() => {
    const expiry = offer && setTimeout(() => setOffer(undefined), offer.expiresInMs);
    return () => clearTimeout(expiry);
  }, [offer]);

  return (
    <Panel title={t('title')}>
      <p className="soft">{t('note')}</p>
      {offer && (
        <div className={styles.offer} role="status">
          <Code code={offer.code} />
          <QrCode text={`${location.origin}/account#code=${offer.code}`} label={t('scan')} />
          <p>
            {t('steps', {
              address: `${location.host}/account`,
              minutes: offer.expiresInMs / 60_000,
            })}
          </p>
        </div>
      )}
      <Form
        look="plain"
        action={t(offer ? 'again' : 'offer')}
        onSubmit={() => submit(offerCode(), setOffer)}
      />
      {accepted && (
        <p className={styles.done} role="status">
          {t('done')}
        </p>
      )}
      {canAccept && !accepted && (
        <div className={styles.accept}>
          <Form
            look={brought ? 'primary' : 'plain'}
            action={t('accept')}
            onSubmit={(field) =>
              submit(acceptCode(field('code')), () => {
                history.replaceState(null, '', location.pathname);
                setOffer(undefined);
                setAccepted(true);
              })
            }
          >
            <Field
              name="code"
              label={t('code')}
              note={t('codeNote')}
              defaultValue={brought}
              autoFocus={brought !== undefined}
              autoComplete="one-time-code"
              autoCapitalize="characters"
            />
          </Form>
        </div>
      )}
    </Panel>
  );
}
