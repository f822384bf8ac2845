import { expect, test } from 'vitest';

import { parseName } from './name';

const verdict = (name: string, of?: 'gathering') => {
  const parsed = parseName(name, of);
  return parsed.ok ? 'ok' : parsed.code;
};

test.each([
  'Admin',
  'ADMIN',
  'Under Par Staff',
  'underparstaff',
  'Under Par',
  'Under-Par Team',
  'Équipe Under Par',
  'Modérateur',
  'The Moderator',
  'TheRealAdmin',
  'Ann (mod)',
  'admin123',
  'Adm1n',
  'Adm1n_7',
  '@dmin',
  '4dmin',
  'A d m i n',
  'a.d.m.i.n',
  'Аdmіn',
  'Ａｄｍｉｎ',
  '𝐀𝐝𝐦𝐢𝐧',
  'Adrnin',
  'ᴀᴅᴍɪɴ',
  '🅰🅳🅼🅸🅽',
  '🅢🅣🅐🅕🅕',
  'Adm|n',
  '|Admin|',
  'Ann|Admin',
  'Ádmïn',
  'M0derat0r',
  '5taff',
  'Support',
  'Official',
])('%s poses as staff', (name) => {
  expect(verdict(name)).toBe('name-poses-as-staff');
});

test.each([
  'spam.com',
  'www.example',
  'https://x',
  'Win at casino.io',
  'bit.ly/abc',
  'foo.bar/baz',
  'spam . com',
  'spam dot com',
  'spam(dot)com',
  'spam[.]com',
  'ｓｐａｍ．ｃｏｍ',
  'spam。com',
  'ѕраm.соm',
  'spam.c0m',
  'SPAM.IO',
  'spam.іо',
  'me@mail.net',
  'Visit_spam.com_now',
  'casino.win',
  'spam.ai',
  'ꜱᴘᴀᴍ.ᴄᴏᴍ',
])('%s holds a web address, as any name', (name) => {
  expect([verdict(name), verdict(name, 'gathering')]).toEqual([
    'name-has-address',
    'name-has-address',
  ]);
});

test.each([
  'Badminton',
  'Stafford',
  'Falstaff',
  'Modesto',
  'Mo Dean',
  'Dickson',
  'Dr.No',
  'J.R. Smith',
  'St. Combs',
  'A. Dev Patel',
  'Dot Cotton',
  'Always under par',
  'Moral support',
  '3.14',
  'J.Lo',
  'J.de Vries',
  'Lunch 12.10',
  'Cup 24.10.2025',
  'Zoë 李',
  'Ann|Bob',
  'Jo.Winter',
])('%s is a name', (name) => {
  expect(verdict(name)).toBe('ok');
});

test('a room or a tournament can be for staff, but cannot pose as the site’s', () => {
  expect(['Staff lunch', 'Admin office cup'].map((name) => verdict(name, 'gathering'))).toEqual([
    'ok',
    'ok',
  ]);
  for (const name of ['Admin', 'Under Par Staff cup', 'Under Par Open']) {
    expect(verdict(name, 'gathering')).toBe('name-poses-as-staff');
  }
});
