import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { act, startAttempt } from '../attempt';
import { UNDO } from '../move';
import { legalMoves } from '../position';
import { unwrap } from '../result';
import { RULES } from '../rules';
import { anyDeal, DEAL, SEEDED, smallDeal } from '../testing/games';
import { makeReplayFile, MAX_FILE_SIZE, parseReplayFile } from './file';
import { attemptOf, MAX_REPLAY_ACTIONS, type Replay } from './replay';

const REPLAY: Replay = {
  rules: 'dead-king',
  deal: DEAL,
  actions: 'd4uuddd6',
  times: [1200, 2000, 2450, 2450, 4000, 4400, 4800, 6100],
  helpedAt: 4,
};

/** Frozen: people keep these files, so every later release must read this one. */
const FILE = `Under Par replay 1
Rules: dead-king
Stock: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Pile: TH
Column 1: JD 5H KH AS 4H
Column 2: 2D KD 3H AH AC
Column 3: 9H KC 2S 3C 4D
Column 4: JC 9S KS 4C 7S
Column 5: 5D 5S 9D 5C 3S
Column 6: 7H AD QD TS TD
Column 7: 7C QC JS QH 4S
Actions: d4uud dd6
Times: 1200, 800, 450, 0, 1550, 400, 400, 1300
Hint: 4
End
`;

const anyReplay = fc
  .tuple(
    fc.constantFrom(...RULES),
    anyDeal,
    fc.array(fc.nat(9999), { minLength: 1, size: 'medium' }),
  )
  .map(([rules, deal, choices]): Replay => {
    let [attempt, actions, time] = [startAttempt(rules, deal), '', 0];
    for (const choice of choices) {
      const options = [...legalMoves(attempt.position), ...(attempt.position.line ? [UNDO] : [])];
      const action = options[choice % options.length]!;
      attempt = unwrap(act(attempt, action, 0));
      actions += action;
    }
    return { rules, deal, actions, times: choices.map((gap) => (time += gap)) };
  });

describe('a replay file', () => {
  it('is written and read in the documented form', () => {
    expect(makeReplayFile(REPLAY)).toBe(FILE);
    expect(unwrap(parseReplayFile(FILE))).toEqual(REPLAY);
  });

  it('reads any replay back, wrapped at any width', () => {
    fc.assert(
      fc.property(anyReplay, fc.integer({ min: 1, max: 80 }), (replay, width) => {
        const text = makeReplayFile(replay).replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n');
        expect(unwrap(parseReplayFile(text))).toEqual(replay);
      }),
      SEEDED,
    );
  });

  it('holds a game from elsewhere, with no times and no actions', () => {
    const replay: Replay = { rules: 'wrap', deal: smallDeal('-', '', '', '5H 6H'), actions: '' };
    expect(unwrap(parseReplayFile(makeReplayFile(replay)))).toEqual(replay);
  });

  it('holds the longest log within the size limit, even in UTF-16', () => {
    const times = Array.from({ length: MAX_REPLAY_ACTIONS }, (_, index) => index * 86_400_000);
    const replay = { ...REPLAY, actions: 'du'.repeat(MAX_REPLAY_ACTIONS / 2), times };
    const text = makeReplayFile(replay);
    expect(2 * text.length).toBeLessThan(MAX_FILE_SIZE);
    expect(unwrap(parseReplayFile(text))).toEqual(replay);
  });

  it.each([
    ['CRLF', FILE.replaceAll('\n', '\r\n')],
    ['CR', FILE.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${FILE}`],
    ['upper case', FILE.toUpperCase()],
    ['lower case', FILE.toLowerCase()],
    ['blank lines', FILE.replaceAll('\n', '\n\n \t\n')],
    ['no line ends', FILE.replaceAll('\n', ' ')],
    ['no-break and zero-width spaces', FILE.replaceAll(' ', '\u00A0\u200B')],
    ['a quoted message', FILE.replace(/^/gm, '> ')],
    ['a code fence and talk', `My Under Par replay 1, friend:\n\`\`\`\n${FILE}\`\`\`\nPile: on!`],
    ['a typographic dash', FILE.replace('-', '–')],
    ['tens and suit signs', FILE.replace('TH', '10♥\uFE0F').replace('TS TD', '10s, 10d')],
  ])('reads the same with %s', (_name, text) => {
    expect(unwrap(parseReplayFile(text))).toEqual(REPLAY);
  });

  it.each([
    ['', { code: 'not-a-replay' }],
    ['Talon: 8H 2C', { code: 'not-a-replay' }],
    ['U\0n\0d\0e\0r\0', { code: 'nul-bytes' }],
    [FILE + FILE, { code: 'several-replays' }],
    [FILE.replace('replay 1', 'replay 2'), { code: 'unknown-version', text: '2' }],
    [FILE.slice(0, FILE.indexOf('dd6')), { code: 'cut-short' }],
    [FILE.replace('dead-king', 'golf'), { code: 'unknown-rules', text: 'golf' }],
    [FILE.replace(/Column 3.*/, ''), { code: 'missing-field', field: 'Column 3' }],
    [FILE.replace('Hint', 'Pile'), { code: 'repeated-field', field: 'Pile' }],
    [FILE.replace('KH', 'KX'), { code: 'unknown-card', field: 'Column 1', text: 'KX' }],
    [FILE.replace('KH', '8H'), { code: 'repeated-card', field: 'Column 1', text: '8H' }],
    [
      FILE.replace(' 6H', '').replace('TH', 'TH 6H'),
      { code: 'too-many', field: 'Pile', found: 2, expected: 1 },
    ],
    [
      FILE.replace('d4uud', 'du'.repeat(10_000)),
      { code: 'too-many', field: 'Actions', found: 20_003, expected: 20_000 },
    ],
    [FILE.replace('1200, ', ''), { code: 'wrong-count', field: 'Times', found: 7, expected: 8 }],
    [FILE.replace('450', '-450'), { code: 'bad-number', field: 'Times', text: '-450' }],
    [FILE.replace('Hint: 4', 'Hint: 9'), { code: 'bad-number', field: 'Hint', text: '9' }],
    [FILE.padEnd(MAX_FILE_SIZE + 1), { code: 'too-large' }],
  ])('refuses fault %#', (text, fault) => {
    expect(parseReplayFile(text)).toEqual({ ok: false, ...fault });
  });

  it.each([
    ['d1', { number: 2, action: '1', reason: 'not-adjacent', card: '4H', top: '8H' }],
    ['duu', { number: 3, action: 'u', reason: 'nothing-to-undo' }],
    ['d'.repeat(17), { number: 17, action: 'd', reason: 'empty-stock' }],
    ['d48', { number: 3, action: '8', reason: 'unknown-action' }],
    ['d🂡', { number: 2, action: '🂡', reason: 'unknown-action' }],
  ])('names the illegal action in %s, and the reason', (actions, fault) => {
    const refusal = parseReplayFile(FILE.replace('d4uud dd6', actions));
    expect(refusal).toMatchObject({ code: 'illegal-action', ...fault });
  });

  it('is refused or legal, however it is damaged', () => {
    const edit = fc.tuple(
      fc.nat(FILE.length),
      fc.nat(12),
      fc.oneof(fc.string({ unit: 'binary', maxLength: 4 }), fc.constantFrom(...FILE.split(/\b/))),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
        const read = parseReplayFile(
          edits.reduce(
            (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
            FILE,
          ),
        );
        if (read.ok) expect(attemptOf(read.value).seq).toBe(read.value.actions.length);
        else expect(read.code).toBeTypeOf('string');
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });

  it.each(['underparreplay1', 'rules:', '1', ',', '10', ' ', '\uD83C'])(
    'gets through a megabyte of %j',
    (unit) => {
      const filling = unit.repeat((MAX_FILE_SIZE - FILE.length) / unit.length);
      for (const label of ['Stock:', 'Actions:', 'Times:']) {
        const { ok } = parseReplayFile(FILE.replace(label, label + filling));
        expect(ok).toBe(unit === ' ' || (unit === ',' && label === 'Stock:'));
      }
    },
  );
});
