import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useRef } from 'react';

import { Button } from './button';
import { CopyButton, CopyNote, useCopying } from './copy';
import styles from './share-link.module.css';

interface Props {
  readonly label: string;
  readonly url: string;
  /** Goes with the link on the system's share sheet. */
  readonly message: string;
  /** How many characters at the end stand out, such as a room's code. */
  readonly stressed?: number;
}

/** A link to pass on, by whatever means this browser has. */
export function ShareLink({ label, url, message, stressed = 0 }: Props): ReactNode {
  const t = useTranslations('share');
  const id = useId();
  const shown = useRef<HTMLParagraphElement>(null);
  const copying = useCopying(url, shown);
  const split = url.length - stressed;
  return (
    <div className={styles.link} role="group" aria-labelledby={id}>
      <span id={id} className="label">
        {label}
      </span>
      <p ref={shown} className={styles.url} data-testid="link" translate="no">
        {url.slice(0, split)}
        {stressed > 0 && <b>{url.slice(split)}</b>}
      </p>
      <div className={styles.buttons}>
        <CopyButton {...copying} />
        {'share' in navigator && (
          <Button
            icon="share"
            // It rejects when the player closes the sheet.
            onClick={() => void navigator.share({ text: message, url }).catch(() => undefined)}
          >
            {t('share')}
          </Button>
        )}
      </div>
      <CopyNote {...copying} />
    </div>
  );
}
