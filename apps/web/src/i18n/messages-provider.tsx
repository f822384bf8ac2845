import { NextIntlClientProvider } from 'next-intl';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';

import { loadMessages, type Part } from './catalogue';

const EVERYWHERE: readonly Part[] = ['site', 'table', 'solo', 'problem', 'race'];

interface Props {
  /** What these pages need beyond what every page has. */
  readonly parts?: readonly Part[];
  readonly children: ReactNode;
}

/** Sends the browser only the messages that its page can show. */
export async function MessagesProvider({ parts = [], children }: Props): Promise<ReactNode> {
  const messages = await loadMessages(await getLocale(), [...EVERYWHERE, ...parts]);
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}

/** A route's layout, which gives its pages these messages too. */
export function layoutWith(...parts: Part[]): (props: { children: ReactNode }) => ReactNode {
  return function Layout({ children }) {
    return <MessagesProvider parts={parts}>{children}</MessagesProvider>;
  };
}
