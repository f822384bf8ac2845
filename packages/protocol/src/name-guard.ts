// Names that would mislead the people who read them.
import unhomoglyph from 'unhomoglyph';

/** Digits and signs that stand in for letters. A capital I and a small l look alike, so both are l. */
const STAND_INS: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'l',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'l',
  '|': 'l',
  i: 'l',
};

/** From a to z, in letters that neither Unicode's folding nor its list of look-alikes has whole. */
const ALPHABETS = [
  'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ',
  '🅐🅑🅒🅓🅔🅕🅖🅗🅘🅙🅚🅛🅜🅝🅞🅟🅠🅡🅢🅣🅤🅥🅦🅧🅨🅩',
  '🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉',
];
const PLAIN_LETTERS = new Map(
  ALPHABETS.flatMap((letters) =>
    Array.from(letters, (letter, index) => [letter, (10 + index).toString(36)] as const),
  ),
);

function inPlainLetters(text: string): string {
  return text.replace(/./gu, (sign) => PLAIN_LETTERS.get(sign) ?? sign);
}

/** The same in any case, with any accents, and in other scripts' look-alikes. */
function lettersOf(text: string): string {
  return unhomoglyph(text.normalize('NFKD').toLowerCase()).toLowerCase().replace(/\p{M}/gu, '');
}

/** The same, too, with digits and signs for letters. */
function skeletonOf(text: string): string {
  return lettersOf(unhomoglyph(text.normalize('NFKD'))).replace(
    /./gu,
    (sign) => STAND_INS[sign] ?? sign,
  );
}

const anyOf = (words: string, formOf = skeletonOf): string =>
  `(?:${words.split(' ').map(formOf).join('|')})`;

const ROLE = anyOf(
  'admin administrator administrateur administratrice moderator moderateur moderatrice moderation mod modo staff official officiel webmaster',
);
/** These are ordinary words, unless they are the whole name or follow the site's. */
const OFFICE = anyOf('support system systeme helpdesk operator');
const SITE = anyOf('underpar');
const PADDING = anyOf('the le la site game real head sys team equipe');
const TEAM = anyOf('team equipe open');

const ROLE_ALONE = new RegExp(`^(?:${PADDING}|${SITE})*(?:${ROLE}s?)+(?:${PADDING}|${SITE})*$`);
const OFFICE_ALONE = new RegExp(`^${PADDING}*(?:${OFFICE}${PADDING}*|${SITE})$`);
const OF_SITE = new RegExp(
  `^(?:${SITE}(?:${ROLE}s?|${OFFICE}|${TEAM})|(?:${ROLE}|${OFFICE}|${TEAM})${SITE})$`,
);

/** Every run of neighbouring words, joined, so that "Ad min" is found and "Badminton" is not. */
function runsOf(name: string): string[] {
  const words = inPlainLetters(name)
    .normalize('NFKC')
    .split(
      /[^\p{L}\p{M}\p{N}@$!|]+|(?<!\p{L})\|+|\|+(?!\p{Ll})|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=[\d!]+(?:\P{L}|$))|(?<=^\d+)(?=\p{L})/u,
    )
    .filter(Boolean)
    .map(skeletonOf);
  return words.flatMap((_, from) =>
    words.slice(from).map((_word, more) => words.slice(from, from + more + 1).join('')),
  );
}

/**
 * Whether a name could be taken for the site's own people. A `gathering` is a room or a tournament,
 * where "Staff lunch" is an honest name.
 */
export function posesAsStaff(name: string, of: 'player' | 'gathering'): boolean {
  const runs = runsOf(name);
  const whole = runs.reduce((one, other) => (other.length > one.length ? other : one), '');
  if (ROLE_ALONE.test(whole) || OFFICE_ALONE.test(whole)) return true;
  return runs.some((run) => OF_SITE.test(run) || (of === 'player' && ROLE_ALONE.test(run)));
}

/** Not every domain: "Dr.No" and "Ana.Li" are names. Nor with stand-ins, or "12.10" would end in ".io". */
const DOMAIN = anyOf(
  'com net org info biz io gg co me ly tv cc app dev xyz top site online shop store club link live casino bet poker win vip xxx sex porn fun pro ai fr de uk us ca eu be ch es it nl pl ru cn to',
  lettersOf,
);
const WITH_DOMAIN = new RegExp(String.raw`\w{2}\.${DOMAIN}(?![a-z\d])`);
const SURE_DOMAIN = anyOf('com net org xyz');
const ADDRESS = new RegExp(
  [
    String.raw`://|^www\W|\Wwww\W|\w\.\w{2,}/`,
    String.raw`\w\W*(?:\.|\W${anyOf('dot point')}\W)\W*${SURE_DOMAIN}(?![a-z\d])`,
  ].join('|'),
);

export function holdsAddress(name: string): boolean {
  // Chinese and Japanese write a full stop so, and browsers take it as a dot.
  const dotted = inPlainLetters(name).replace(/[。｡]/gu, '.');
  return ADDRESS.test(skeletonOf(dotted)) || WITH_DOMAIN.test(lettersOf(dotted));
}
