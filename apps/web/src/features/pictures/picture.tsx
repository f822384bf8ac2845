// Pictures for link previews. next/og knows only flexbox and inline styles, and no CSS variables.
import { readFile } from 'node:fs/promises';

import { formatScore, PAR } from '@under-par/engine';
import { REFUSALS } from '@under-par/protocol';
import { ImageResponse } from 'next/og';
import type { ReactNode } from 'react';

import type { Problem } from '@/api/problem';

export const DISPLAY = 'Fraunces, Fraunces Extended';
const TEXT = 'Instrument Sans, Instrument Sans Extended';

/** What the fonts below cover. For any other character, next/og would ask an outside host. */
const COVERED = /^[\x20-\x7E\xA0-\xAC\xAE-\u0148\u014A-\u017E‘’“”–—…−]*$/;

/** The text as a picture can show it, or nothing if it has a character that the fonts lack. */
export function drawable(text: string): string | undefined {
  const plain = text.normalize('NFC').replace(/[\u2009\u202F]/g, '\xA0');
  return COVERED.test(plain) ? plain : undefined;
}

// Each address is written out, because the bundler copies the files that it can see.
const FILES = {
  'Instrument Sans': new URL(
    '../../../node_modules/@fontsource/instrument-sans/files/instrument-sans-latin-600-normal.woff',
    import.meta.url,
  ),
  'Instrument Sans Extended': new URL(
    '../../../node_modules/@fontsource/instrument-sans/files/instrument-sans-latin-ext-600-normal.woff',
    import.meta.url,
  ),
  Fraunces: new URL(
    '../../../node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff',
    import.meta.url,
  ),
  'Fraunces Extended': new URL(
    '../../../node_modules/@fontsource/fraunces/files/fraunces-latin-ext-600-normal.woff',
    import.meta.url,
  ),
};

let fonts: Promise<{ name: string; data: Buffer }[]> | undefined;

function loadFonts(): NonNullable<typeof fonts> {
  return (fonts ??= Promise.all(
    Object.entries(FILES).map(async ([name, url]) => ({ name, data: await readFile(url) })),
  ));
}

/** The light theme's tokens. */
export const COLOURS = {
  felt: '#134634',
  feltLit: '#1a5640',
  feltLine: '#7ba691',
  onFelt: '#f8f2e2',
  onFeltSoft: '#bfd6c6',
  brass: '#e9b84f',
  card: '#fffbf0',
  cardBlack: '#17211d',
  cardRed: '#b0261f',
} as const;

/** Short, so that a change of name soon shows. */
const HEADERS = { 'cache-control': 'public, max-age=300', vary: 'accept-language, cookie' };

/** A 1200 by 630 PNG with the logo above `children`. Pass players' text through `drawable`. */
export async function picture(children: ReactNode): Promise<Response> {
  const { felt, feltLit, onFelt, brass } = COLOURS;
  return new ImageResponse(
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        justifyContent: 'space-between',
        width: '100%',
        height: '100%',
        padding: '48px 64px 56px',
        backgroundImage: `linear-gradient(160deg, ${feltLit}, ${felt} 70%)`,
        color: onFelt,
        fontFamily: TEXT,
        fontSize: 32,
      }}
    >
      <div
        style={{
          display: 'flex',
          alignItems: 'center',
          gap: 16,
          fontFamily: DISPLAY,
          fontSize: 40,
        }}
      >
        <svg width="56" height="56" viewBox="0 0 30 30">
          <circle cx="15" cy="15" r="14" fill="none" stroke={brass} strokeWidth="1.5" />
          <path d="M13 6.5l9 3.8-9 3.8z" fill={brass} />
          <path d="M12.7 22V6.5" stroke={onFelt} strokeWidth="1.5" strokeLinecap="round" />
        </svg>
        Under Par
      </div>
      {children}
    </div>,
    { width: 1200, height: 630, fonts: await loadFonts(), headers: HEADERS },
  );
}

export function noPicture(problem: Problem): Response {
  const status =
    problem === 'unreachable' || problem === 'cookies-blocked' ? 503 : REFUSALS[problem];
  return new Response(problem, { status, headers: { 'cache-control': 'no-store' } });
}

/** A score as a scorecard marks it: circled under par, twice if perfect, boxed over. */
export function ScoreFigure(props: { score: number; perfect: boolean; size: number }): ReactNode {
  const { score, perfect, size } = props;
  const colour = score > PAR ? COLOURS.onFeltSoft : COLOURS.brass;
  const ring = (isDrawn: boolean, across: number) => ({
    display: 'flex',
    flexShrink: 0,
    alignItems: 'center',
    justifyContent: 'center',
    width: across,
    height: across,
    border: `${Math.max(3, size / 48)}px solid ${isDrawn ? colour : 'transparent'}`,
    borderRadius: score > PAR ? 0 : across,
  });
  return (
    <div style={ring(perfect, size)}>
      <div
        style={{ ...ring(score !== PAR, size * 0.88), fontFamily: DISPLAY, fontSize: size * 0.4 }}
      >
        {formatScore(score)}
      </div>
    </div>
  );
}
