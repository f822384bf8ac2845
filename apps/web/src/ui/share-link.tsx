import { type ReactNode, useId, useRef } from 'react';

import { CopyButton, CopyNote, ShareButton, useCopying } from './copy';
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
        <ShareButton text={message} url={url} />
      </div>
      <CopyNote {...copying} />
    </div>
  );
}
