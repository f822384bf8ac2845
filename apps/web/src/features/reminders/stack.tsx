import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';

import styles from './stack.module.css';

const ID = 'banners';

/** The one place for a page's banners, so that none covers another. */
export function Stack(): ReactNode {
  return <div id={ID} className={styles.stack} />;
}

/** Draws in the stack, from anywhere on the page. It is for the browser only. */
export function Stacked({ children }: { children: ReactNode }): ReactNode {
  const stack = document.getElementById(ID);
  return stack && createPortal(children, stack);
}
