import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';

import { Button } from '@/ui/button';
import { CopyButton, useCopying } from '@/ui/copy';
import { Dialog } from '@/ui/dialog';
import { Field, Form } from '@/ui/form';
import { Panel } from '@/ui/panel';
import { QrCode } from '@/ui/qr-code';
import { useReveal } from '@/ui/reveal';

import { acceptCode, type Consent, type Offer, offerCode, useSubmit } from './account';
import styles from './handover-panel.module.css';

interface Props {
  readonly offer: Offer | undefined;
  /** Whether the server no longer has the offer's code. */
  readonly hasEnded: boolean;
  readonly accepted: boolean;
  /** A signed-in browser cannot become someone else. */
  readonly canAccept: boolean;
  readonly consent: Consent;
  readonly onOffer: (offer: Offer) => void;
  readonly onAccepted: () => void;
}

/** "Continue elsewhere": offers a code for another browser, or accepts one. */
export function HandoverPanel(props: Props): ReactNode {
  const { offer, hasEnded, accepted, canAccept, onOffer } = props;
  const t = useTranslations('account.handover');
  const submit = useSubmit();
  const done = useReveal<HTMLParagraphElement>(accepted);
  return (
    <Panel title={t('title')}>
      <p className="soft">{t('note')}</p>
      {offer && <OfferedCode key={offer.code} offer={offer} hasEnded={hasEnded} />}
      <Form
        look="plain"
        action={t(offer ? 'again' : 'offer')}
        onSubmit={() => submit(offerCode(), onOffer)}
      />
      {accepted && (
        <p ref={done} className={styles.done} role="status">
          {t('done')}
        </p>
      )}
      {canAccept && !accepted && <AcceptForm {...props} />}
    </Panel>
  );
}

function OfferedCode({ offer, hasEnded }: { offer: Offer; hasEnded: boolean }): ReactNode {
  const t = useTranslations('account.handover');
  const { code, expiresInMs } = offer;
  const ref = useReveal<HTMLDivElement>(code);
  const [hasExpired, setExpired] = useState(false);
  useEffect(() => {
    const expiry = setTimeout(() => setExpired(true), expiresInMs);
    return () => clearTimeout(expiry);
  }, [expiresInMs]);

  if (hasEnded || hasExpired) return <p role="status">{t('ended')}</p>;
  return (
    <div ref={ref} className={styles.offer} role="status">
      <Code code={code} />
      <QrCode text={`${location.origin}/account#code=${code}`} label={t('scan')} />
      <p>{t('steps', { address: `${location.host}/account`, minutes: expiresInMs / 60_000 })}</p>
    </div>
  );
}

function AcceptForm({ consent, onAccepted }: Props): ReactNode {
  const t = useTranslations('account.handover');
  const submit = useSubmit();
  // The code is in the fragment to stay out of logs. It only fills the field, so that opening a
  // link cannot switch the player.
  const [codeInLink] = useState(() => /^#code=([\w-]{1,20})$/.exec(location.hash)?.[1]);
  return (
    <div className={styles.accept}>
      <Form
        look={codeInLink ? 'primary' : 'plain'}
        action={t('accept')}
        onSubmit={(field) =>
          submit(acceptCode(field('code'), consent), () => {
            history.replaceState(null, '', location.pathname);
            onAccepted();
          })
        }
      >
        <Field
          name="code"
          label={t('code')}
          note={t('codeNote')}
          defaultValue={codeInLink}
          autoFocus={codeInLink !== undefined}
          autoComplete="one-time-code"
          autoCapitalize="characters"
        />
      </Form>
    </div>
  );
}

/** A code to copy, by hand or with its button. */
function Code({ code }: { code: string }): ReactNode {
  const shown = useRef<HTMLElement>(null);
  const copying = useCopying(code, shown);
  return (
    <div className={styles.code}>
      <b ref={shown} data-testid="code" translate="no">
        {code}
      </b>
      <CopyButton {...copying} />
    </div>
  );
}

export function RecoveryDialog({
  code,
  onClose,
}: {
  code: string;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations('account.recovery');
  return (
    <Dialog title={t('title')} onClose={onClose} deliberate>
      <p>{t('note')}</p>
      <Code code={code} />
      <Button look="primary" onClick={onClose}>
        {t('done')}
      </Button>
    </Dialog>
  );
}
