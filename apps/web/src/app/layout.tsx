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

import { OfflineKeeper } from '@/features/offline/offline-keeper';
import { Recall } from '@/features/recall/recall';
import { appearanceScript } from '@/features/settings/appearance';
import { AppearanceKeeper } from '@/features/settings/appearance-keeper';
import { CardArt } from '@/features/table/card-art';
import { LocaleKeeper } from '@/i18n/locale-keeper';
import { Words } from '@/i18n/words';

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
  const origin = process.env.PUBLIC_URL ?? `http://${(await headers()).get('host') ?? ''}`;
  return {
    // A link preview needs its picture's whole address.
    metadataBase: URL.canParse(origin) ? new URL(origin) : null,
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
    // The script marks this element before React sees it.
    <html
      lang={locale}
      className={clsx(fraunces.variable, instrumentSans.variable)}
      suppressHydrationWarning
    >
      <head>
        {/* The browser hides a nonce once it has read it. */}
        <script
          nonce={(await headers()).get(NONCE_HEADER) ?? undefined}
          dangerouslySetInnerHTML={{ __html: NO_EVAL + appearanceScript() }}
          suppressHydrationWarning
        />
      </head>
      <body>
        <CardArt />
        <Words>
          <Recall />
          {children}
        </Words>
        <AppearanceKeeper />
        <LocaleKeeper shown={locale} />
        <OfflineKeeper />
      </body>
    </html>
  );
}
