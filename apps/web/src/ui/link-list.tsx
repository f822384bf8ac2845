import Link from 'next/link';
import type { ReactNode } from 'react';

import { Icon } from './icon';
import styles from './link-list.module.css';
import { Sentence } from './sentence';

interface Item {
  readonly href: string;
  readonly title: string;
  readonly detail: string;
  /** Highlighted news, such as a race under way. */
  readonly news?: string | false;
}

/** Rows that each lead to a page. */
export function LinkList({ items }: { items: readonly Item[] }): ReactNode {
  return (
    <ul className={styles.list}>
      {items.map(({ href, title, detail, news }) => (
        <li key={href}>
          <Link href={href} prefetch={false}>
            <span className={styles.words}>
              <bdi>
                <Sentence>{title}</Sentence>
              </bdi>{' '}
              <small>
                <Sentence>{detail}</Sentence>
              </small>
            </span>
            {news && <b className={styles.news}>{news}</b>}
            <Icon name="right" size={16} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
