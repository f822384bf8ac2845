import type { Locale } from '@under-par/protocol';
import type { Messages } from 'next-intl';

import type about from '../../messages/about/en.json';
import type account from '../../messages/account/en.json';
import type admin from '../../messages/admin/en.json';
import type coach from '../../messages/coach/en.json';
import type daily from '../../messages/daily/en.json';
import type guide from '../../messages/guide/en.json';
import type leaderboard from '../../messages/leaderboard/en.json';
import type medal from '../../messages/medal/en.json';
import type meta from '../../messages/meta/en.json';
import type offline from '../../messages/offline/en.json';
import type problem from '../../messages/problem/en.json';
import type puzzle from '../../messages/puzzle/en.json';
import type queue from '../../messages/queue/en.json';
import type race from '../../messages/race/en.json';
import type replay from '../../messages/replay/en.json';
import type report from '../../messages/report/en.json';
import type room from '../../messages/room/en.json';
import type site from '../../messages/site/en.json';
import type solo from '../../messages/solo/en.json';
import type solve from '../../messages/solve/en.json';
import type table from '../../messages/table/en.json';
import type tournament from '../../messages/tournament/en.json';

/** The folders of `messages`. No two share a top-level key. */
export const PARTS = [
  'about',
  'account',
  'admin',
  'coach',
  'daily',
  'guide',
  'leaderboard',
  'medal',
  'meta',
  'offline',
  'problem',
  'puzzle',
  'queue',
  'race',
  'replay',
  'report',
  'room',
  'site',
  'solo',
  'solve',
  'table',
  'tournament',
] as const;
export type Part = (typeof PARTS)[number];

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: typeof about &
      typeof account &
      typeof admin &
      typeof coach &
      typeof daily &
      typeof guide &
      typeof leaderboard &
      typeof medal &
      typeof meta &
      typeof offline &
      typeof problem &
      typeof puzzle &
      typeof queue &
      typeof race &
      typeof replay &
      typeof report &
      typeof room &
      typeof site &
      typeof solo &
      typeof solve &
      typeof table &
      typeof tournament;
  }
}

export async function loadMessages(
  locale: Locale,
  parts: readonly Part[],
): Promise<Partial<Messages>> {
  const files = await Promise.all(
    parts.map(
      (part) =>
        import(`../../messages/${part}/${locale}.json`) as Promise<{ default: Partial<Messages> }>,
    ),
  );
  return files.reduce((all, file) => ({ ...all, ...file.default }), {});
}
