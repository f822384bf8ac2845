import '@/styles/tokens.css';
import '@/styles/base.css';
import '@/styles/card-sizes.css';

import { NONCE_HEADER } from '@under-par/protocol';
import clsx from 'clsx';
import type { Metadata, Viewport } from 'next';
import localFont from 'next/font/local';
import { headers } from 'next/headers';
import { getLocale } from 'next-intl/server';
import type { ReactNode } from 'react';

import { OfflineSupport } from '@/features/offline/offline-support';
import { Reminders } from '@/features/reminders/reminders';
import { appearanceScript } from '@/features/settings/appearance';
import { AppearanceSync } from '@/features/settings/appearance-sync';
import { siteOrigin } from '@/features/shell/origin';
import { CardArt } from '@/features/table/card-art';
import { NEWCOMER_SCRIPT } from '@/features/welcome/newcomer-script';
import { LocaleSync } from '@/i18n/locale-sync';
import { MessagesProvider } from '@/i18n/messages-provider';

const fraunces = localFont({
  src: '../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-opsz-normal.woff2',
  weight: '100 900',
  variable: '--font-fraunces',
  adjustFontFallback: 'Times New Roman',
});

const instrumentSans = localFont({
  src: '../../node_modules/@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2',
  weight: '400 700',
  variable: '--font-instrument-sans',
});

/** Zod otherwise tries `eval` once, which the browser reports as a breach of the policy. */
const NO_EVAL = 'self.__zod_globalConfig={jitless:true};';

export const viewport: Viewport = { themeColor: '#134634' };

export async function generateMetadata(): Promise<Metadata> {
  return {
    // A link preview needs its picture's whole address.
    metadataBase: await siteOrigin(),
    title: 'Under Par',
    applicationName: 'Under Par',
    icons: {
      icon: ['/icon.svg', { url: '/icon-192.png', sizes: '192x192' }],
      apple: '/icon-192.png',
    },
    appleWebApp: { title: 'Under Par', statusBarStyle: 'black' },
  };
}

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await getLocale();
  return (
    // The inline script sets attributes on this element before React hydrates it.
    <html
      lang={locale}
      className={clsx(fraunces.variable, instrumentSans.variable)}
      suppressHydrationWarning
    >
      <head>
        {/* The browser blanks a nonce once it has read it, which React would report as a
            mismatch. */}
        <script
          nonce={(await headers()).get(NONCE_HEADER) ?? undefined}
          dangerouslySetInnerHTML={{ __html: NO_EVAL + appearanceScript() + NEWCOMER_SCRIPT }}
          suppressHydrationWarning
        />
      </head>
      <body>
        <CardArt />
        <MessagesProvider>
          <Reminders />
          {children}
        </MessagesProvider>
        <AppearanceSync />
        <LocaleSync shown={locale} />
        <OfflineSupport />
      </body>
    </html>
  );
}
