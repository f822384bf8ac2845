// Pictures for link previews. next/og knows only flexbox and inline styles, and no CSS variables.
import { formatScore, PAR } from '@under-par/engine';
import { REFUSALS } from '@under-par/protocol';
import { isValidElement, type ReactNode } from 'react';

import type { Problem } from '@/api/problem';

import { drawOnThread } from './drawing-thread';
import { PictureCache } from './picture-cache';

export const DISPLAY = 'Fraunces, Fraunces Extended';
const TEXT = 'Instrument Sans, Instrument Sans Extended';

/** What the fonts in fonts.ts cover. For any other character, next/og would ask an outside host. */
const COVERED = /^[\x20-\x7E\xA0-\xAC\xAE-\u0148\u014A-\u017E‘’“”–—…−]*$/;

/** The text as a picture can show it, or nothing if it has a character that the fonts lack. */
export function drawable(text: string): string | undefined {
  const plain = text.normalize('NFC').replace(/[\u2009\u202F]/g, '\xA0');
  return COVERED.test(plain) ? plain : undefined;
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
const HEADERS = {
  'content-type': 'image/png',
  'cache-control': 'public, max-age=300',
  vary: 'accept-language, cookie',
};

const BUSY = { status: 503, headers: { 'cache-control': 'no-store', 'retry-after': '5' } };

// Next bundles each route with its own copy of this module, and they must share one queue.
const shared = globalThis as { underParPictures?: PictureCache };

/** A 1200 by 630 PNG with the logo above `children`. Pass players' text through `drawable`. */
export async function picture(children: ReactNode): Promise<Response> {
  // It is not made on import, because a page's copy of this module cannot read the fonts.
  shared.underParPictures ??= new PictureCache(drawOnThread);
  const png = await shared.underParPictures.get(sceneOf(<Frame>{children}</Frame>));
  if (!png) return new Response('Too many pictures are waiting to be drawn.\n', BUSY);
  return new Response(png, { headers: HEADERS });
}

/** A tree as JSON, with its components rendered: what `draw` takes. */
export function sceneOf(root: ReactNode): string {
  return JSON.stringify(root, function plain(key, node: unknown): unknown {
    if (!isValidElement(node)) return node;
    const { type, props } = node;
    if (typeof type === 'string') return { type, props };
    return plain(key, (type as (props: unknown) => ReactNode)(props));
  });
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  const { felt, feltLit, onFelt, brass } = COLOURS;
  return (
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
    </div>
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
