import { LOCALES } from '@under-par/protocol';
import type { Reason } from '@under-par/solver/coach';
import { NextIntlClientProvider } from 'next-intl';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';

import { loadMessages } from '@/i18n/catalogue';

import { useReasonWords } from './reason-words';

const KINGS = { rank: 'K', cards: 2, linkRanks: ['Q'], links: 0 } as const;
const REASONS: { [Kind in Reason['kind']]: [Reason & { kind: Kind }, string] } = {
  longer: [{ kind: 'longer', better: 5, worse: 2 }, 'A longer run was there: 5 cards against 2.'],
  lastLink: [
    { kind: 'lastLink', link: 'Q', ...KINGS },
    'This spends the last queen that the kings need.',
  ],
  fewLinks: [
    { kind: 'fewLinks', rank: '7', cards: 3, linkRanks: ['6', '8'], links: 2 },
    'The 7s need 6s or 8s to go on. This leaves only 2 of those, for 3 cards.',
  ],
  outs: [
    { kind: 'outs', unseen: 9, better: 7, worse: 3 },
    'After the better run, 7 of 9 unseen cards let you go on. After this one, only 3.',
  ],
  nextRun: [
    { kind: 'nextRun', known: false, better: 7 / 3, worse: 1 },
    'On average, the next card starts a run of 2.3 after the better move, and of 1 after this one.',
  ],
  patience: [
    { kind: 'patience', known: true, better: 4, worse: 0 },
    'Waiting pays. The next card, already seen, starts a run of 4 after the better move, and of 0 after this one.',
  ],
  tallColumn: [
    { kind: 'tallColumn', column: '3', better: 3, worse: 5 },
    'This leaves one tall column: column 3, with 5 cards.',
  ],
};

async function say(locale: (typeof LOCALES)[number], reason: Reason, voice: 'for' | 'against') {
  const Words = () => useReasonWords()(reason, voice);
  return renderToStaticMarkup(
    createElement(NextIntlClientProvider, {
      locale,
      timeZone: 'UTC',
      messages: await loadMessages(locale, ['table', 'solo']),
      onError(error) {
        throw error;
      },
      children: createElement(Words),
    }),
  );
}

test.each(Object.values(REASONS))('%j is a sentence in each language', async (reason, words) => {
  expect(await say('en', reason, 'against')).toBe(words);
  for (const locale of LOCALES) {
    for (const voice of ['for', 'against'] as const) {
      expect(await say(locale, reason, voice)).toMatch(/^[A-Z][^{}]+\.$/);
    }
  }
});
