// Every procedure and event, aimed at one player's things by people who have no right to them.
import { beforeAll, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';

import { Events } from '../platform/sockets/events';
import type { Client } from '../testing/client';
import { useHoles } from '../testing/holes';
import { cardsIn } from '../testing/lines';
import { useModeration } from '../testing/moderation';
import { SOLVING, useRated } from '../testing/rated';
import { useTournaments } from '../testing/tournaments';
import { useWorld } from '../testing/world';
import { appRouter } from './router';

const world = useWorld();
const holes = useHoles(world);
const rated = useRated(world);
const { holesAt } = useTournaments(world);
const { moderator } = useModeration(world);

const USERNAME = 'ann_the_owner';
const PASSWORD = 'correct horse';
const cup = () => ({ name: 'Cup', level: 'easy', holes: holesAt([0, 60]) }) as const;

/**
 * Ann hosts a race that is under way, and is in a rated one. She has signed a hole, has finished
 * the Medal, and has begun a challenge and a tournament of her own.
 */
async function setScene() {
  const race = await world.race(1);
  const { host: ann, code, raceId } = race;
  await rated.race([ann, await world.guest()]);
  await rated.skipChoosing();
  const medal = await ann.api.medal.start.mutate({});
  await ann.api.attempt.resign.mutate({ attemptId: (await ann.play(medal, 'd')).id });
  await rated.verdict(ann);
  await ann.api.account.register.mutate({ username: USERNAME, password: PASSWORD });
  const hole = await holes.score(ann, 1, 30);
  const challenge = await ann.api.challenge.create.mutate({ level: 'easy' });
  await ann.api.challenge.start.mutate({ id: challenge.id });
  const { id: tournamentId } = await ann.api.tournament.create.mutate(cup());
  await ann.api.tournament.start.mutate({ id: tournamentId, hole: 1 });
  const { id: puzzleId } = await ann.api.puzzle.next.mutate({});
  return {
    ann,
    puzzleId,
    suspectId: (await world.guest()).player.id,
    tournamentId,
    code,
    raceId,
    playerId: ann.player.id,
    attemptId: race.racers[0]!.attempt.id,
    holeId: hole.attempt.id,
    medalId: medal.id,
    day: hole.day,
    challengeId: challenge.id,
  };
}

let scene: Awaited<ReturnType<typeof setScene>>;

type Input = Record<string, unknown>;
/** The answers to someone with no cookie, to another player, to a member of Ann's room, and to a moderator. */
type Row = [
  input: (s: typeof scene) => Input,
  stranger: string,
  other: string,
  member?: string,
  moderator?: string,
];

const none = () => ({});
const room = ({ code }: typeof scene) => ({ code });
const annInRoom = ({ code, playerId }: typeof scene) => ({ code, playerId });
const challenge = ({ challengeId }: typeof scene) => ({ id: challengeId });
const tournament = ({ tournamentId }: typeof scene) => ({ id: tournamentId });
const annsEntry = (s: typeof scene) => ({ ...tournament(s), playerId: s.playerId });
const firstHole = (s: typeof scene) => ({ ...tournament(s), hole: 1 });
const guess = { username: USERNAME, password: 'a wrong guess' };

const suspect = ({ suspectId }: typeof scene) => ({ playerId: suspectId });
const MODERATORS_ONLY = ['no-player', 'not-moderator', 'not-moderator', 'ok'] as const;

/** Where no answer to a member or a moderator is given, it is the same as to another player. */
// prettier-ignore
const TABLE: Record<string, Row> = {
  'player.me':              [none, 'ok', 'ok'],
  'player.enter':           [none, 'ok', 'ok'],
  'player.rename':          [() => ({ name: 'Wren' }), 'no-player', 'ok'],
  'player.profile':         [({ playerId }) => ({ playerId }), 'ok', 'ok'],
  'player.today':           [none, 'ok', 'ok'],
  'player.block':           [({ playerId }) => ({ playerId }), 'no-player', 'ok'],
  'player.blocked':         [none, 'ok', 'ok'],

  'account.register':       [() => guess, 'no-player', 'username-taken', 'username-taken', 'has-account'],
  'account.signIn':         [() => guess, 'wrong-password', 'wrong-password'],
  'account.recover':        [() => ({ ...guess, recoveryCode: 'AAAA' }), 'wrong-recovery-code', 'wrong-recovery-code'],
  'account.changePassword': [() => ({ password: guess.password, newPassword: PASSWORD }), 'no-player', 'no-account', 'no-account', 'wrong-password'],
  'account.renewRecoveryCode':   [() => ({ password: guess.password }), 'no-player', 'no-account', 'no-account', 'wrong-password'],
  'account.confirmRecoveryCode': [none, 'no-player', 'ok'],
  'account.codes':          [none, 'no-player', 'ok'],
  'account.signOut':        [none, 'ok', 'ok'],
  'account.offer':          [none, 'no-player', 'ok'],
  'account.accept':         [room, 'unknown-code', 'unknown-code', 'unknown-code', 'has-account'],
  'account.export':         [none, 'no-player', 'ok'],
  'account.delete':         [none, 'no-player', 'ok', 'ok', 'wrong-password'],

  'room.create':            [() => ({ level: 'easy' }), 'no-player', 'ok'],
  'room.raceNow':           [none, 'no-player', 'ok'],
  'room.get':               [room, 'ok', 'ok'],
  'room.find':              [room, 'ok', 'ok'],
  'room.join':              [({ code }) => ({ code, wait: true }), 'no-player', 'ok'],
  'room.leave':             [room, 'no-player', 'ok'],
  'room.ready':             [({ code }) => ({ code, ready: true }), 'no-player', 'not-member', 'ok'],
  'room.spectate':          [({ code }) => ({ code, spectating: true }), 'no-player', 'not-member', 'ok'],
  'room.configure':         [({ code }) => ({ code, level: 'hard' }), 'no-player', 'not-host'],
  'room.start':             [room, 'no-player', 'not-host'],
  'room.addBot':            [({ code }) => ({ code, strength: 'pro' }), 'no-player', 'not-host'],
  'room.remove':            [annInRoom, 'no-player', 'not-host'],
  'room.endAttempt':        [annInRoom, 'no-player', 'not-host'],
  'room.readmit':           [annInRoom, 'no-player', 'not-host'],
  'room.passHost':          [annInRoom, 'no-player', 'not-host'],
  'room:watch':             [room, 'ok', 'ok'],
  'room:react':             [({ code }) => ({ code, reaction: 'clap' }), 'no-player', 'not-member', 'ok'],

  'club.mine':              [none, 'ok', 'ok'],
  'club.get':               [room, 'ok', 'ok'],
  'club.races':             [room, 'ok', 'ok'],
  'club.nextTournament':    [room, 'ok', 'ok'],
  'club.rename':            [({ code }) => ({ code, name: 'Ours' }), 'no-player', 'not-owner'],
  'club.remove':            [annInRoom, 'no-player', 'not-owner'],
  'club.renew':             [room, 'no-player', 'not-owner'],

  'challenge.create':       [({ code }) => ({ code, level: 'easy' }), 'no-player', 'not-member', 'ok'],
  'challenge.mine':         [none, 'ok', 'ok'],
  'challenge.get':          [challenge, 'ok', 'ok'],
  'challenge.start':        [challenge, 'no-player', 'ok'],
  'challenge.ghosts':       [challenge, 'no-player', 'not-begun'],
  'challenge.post':         [(s) => ({ ...challenge(s), ...room(s) }), 'no-player', 'not-member', 'ok'],

  'tournament.create':      [(s) => ({ ...cup(), ...room(s) }), 'no-player', 'not-member', 'ok'],
  'tournament.lists':       [none, 'ok', 'ok'],
  'tournament.get':         [tournament, 'ok', 'ok'],
  'tournament.page':        [tournament, 'ok', 'ok'],
  'tournament.card':        [annsEntry, 'ok', 'ok'],
  'tournament.join':        [tournament, 'no-player', 'ok'],
  'tournament.start':       [firstHole, 'no-player', 'not-entered'],
  'tournament.configure':   [(s) => ({ ...tournament(s), name: 'Ours' }), 'no-player', 'not-organiser'],
  'tournament.remove':      [annsEntry, 'no-player', 'not-organiser'],
  'tournament.readmit':     [annsEntry, 'no-player', 'not-organiser'],
  'tournament.end':         [tournament, 'no-player', 'not-organiser'],
  'tournament.cancel':      [tournament, 'no-player', 'not-organiser'],
  'tournament.results':     [tournament, 'no-player', 'not-organiser'],
  'tournament:watch':       [tournament, 'ok', 'ok'],
  'tournament:start':       [firstHole, 'no-player', 'not-entered'],

  'queue.join':             [none, 'no-player', 'ok'],
  'queue.leave':            [none, 'no-player', 'ok'],
  'queue.warmUp':           [none, 'no-player', 'not-waiting'],
  'queue.get':              [none, 'ok', 'ok'],
  'queue.counts':           [none, 'ok', 'ok'],
  'queue:watch':            [none, 'ok', 'ok'],
  'rating.get':             [({ playerId }) => ({ playerId }), 'ok', 'ok'],
  'rating.history':         [({ playerId }) => ({ playerId }), 'ok', 'ok'],
  'rating.leaderboard':     [room, 'ok', 'ok'],

  'medal.get':              [none, 'ok', 'ok'],
  'medal.start':            [none, 'no-player', 'ok'],
  'medal.leaderboard':      [none, 'ok', 'ok'],
  'medal.review':           [({ medalId }) => ({ id: medalId }), 'replay-closed', 'replay-closed'],
  'medal.handicap':         [({ playerId }) => ({ playerId }), 'ok', 'ok'],

  'attempt:act':            [({ attemptId }) => ({ attemptId, seq: 0, actions: 'd' }), 'no-player', 'not-your-attempt'],
  'attempt.resign':         [({ attemptId }) => ({ attemptId }), 'no-player', 'not-your-attempt'],

  'daily.round':            [none, 'ok', 'ok'],
  'daily.typical':          [none, 'ok', 'ok'],
  'daily.start':            [() => ({ hole: 1 }), 'no-player', 'ok'],
  'daily.sign':             [({ attemptId }) => ({ attemptId }), 'no-player', 'not-your-attempt'],
  'daily.card':             [({ day, playerId }) => ({ day, playerId }), 'ok', 'ok'],
  'daily.practice':         [() => ({ hole: 1 }), 'hole-closed', 'hole-closed'],
  'daily.calendar':         [none, 'ok', 'ok'],
  'daily.leaderboard':      [() => ({ hole: 1 }), 'ok', 'ok'],
  'leaderboard:watch':      [() => ({ hole: 1 }), 'ok', 'ok'],

  'replay.get':             [({ holeId }) => ({ id: holeId }), 'replay-closed', 'replay-closed'],
  'replay.summary':         [({ holeId }) => ({ id: holeId }), 'replay-closed', 'replay-closed'],
  'replay.rivals':          [({ holeId }) => ({ id: holeId }), 'replay-closed', 'replay-closed'],
  'replay.browse':          [({ playerId }) => ({ playerId }), 'ok', 'ok'],
  'replay.story':           [({ raceId }) => ({ raceId }), 'replay-closed', 'replay-closed'],
  'replay.forks':           [({ day }) => ({ day, hole: 1 }), 'replay-closed', 'replay-closed'],
  'replay.share':           [() => ({ mode: 'wrap', number: 1, actions: 'd', times: [0] }), 'no-player', 'ok'],

  'solo.save':              [({ playerId }) => ({ playerId, entries: [] }), 'no-player', 'other-player'],
  'solo.history':           [({ playerId }) => ({ playerId }), 'no-player', 'other-player'],

  'puzzle.next':            [none, 'no-player', 'ok'],
  'puzzle.batch':           [none, 'no-player', 'ok'],
  'puzzle.answer':          [({ puzzleId }) => ({ id: puzzleId, line: '' }), 'no-player', 'ok'],
  'puzzle.get':             [({ puzzleId }) => ({ id: puzzleId }), 'ok', 'ok'],
  'puzzle.record':          [none, 'ok', 'ok'],

  'report.create':          [({ playerId }) => ({ playerId, reason: 'other' }), 'no-player', 'ok'],
  'moderation.queue':       [none, ...MODERATORS_ONLY],
  'moderation.find':        [() => ({ text: 'a' }), ...MODERATORS_ONLY],
  'moderation.player':      [({ playerId }) => ({ playerId }), ...MODERATORS_ONLY],
  'moderation.log':         [none, ...MODERATORS_ONLY],
  'moderation.site':        [none, ...MODERATORS_ONLY],
  'moderation.hide':        [({ suspectId }) => ({ what: 'name', id: suspectId }), ...MODERATORS_ONLY],
  'moderation.ban':         [suspect, ...MODERATORS_ONLY],
  'moderation.dismiss':     [suspect, ...MODERATORS_ONLY],
};

/** These deal the caller cards of their own, or a puzzle's, which are no secret. */
const DEALING = ['daily.start', 'medal.start', 'puzzle.next', 'puzzle.batch', 'puzzle.get'];

/** No input and no field takes these. */
const MISSHAPEN = [null, [[]]];
/** A field may take these, but they are where a database or a parser would trip. */
const AWKWARD = [
  '',
  'a\0b',
  '\ud800',
  '__proto__',
  'x'.repeat(3000),
  '0000-00-00',
  -1,
  0.5,
  2 ** 40,
  1e300,
];

/** What the server really offers, by name. */
const offered = new Map<string, { kind: string; schema: z.ZodType }>();

beforeAll(async () => {
  const on = vi.spyOn(Events.prototype, 'on');
  await world.restart();
  scene = await setScene();
  for (const [name, schema] of on.mock.calls) offered.set(name, { kind: 'event', schema });
  on.mockRestore();
  const procedures: object = appRouter._def.procedures;
  type Listed = [string, { _def: { type: string; inputs: [z.ZodType] } }];
  for (const [name, { _def }] of Object.entries(procedures) as Listed[]) {
    offered.set(name, { kind: _def.type, schema: _def.inputs[0] });
  }
}, 2 * SOLVING.timeout);

/** Sends anything at all, and gives `ok` or the refusal's code. */
async function send(client: Client, name: string, input: unknown): Promise<string> {
  const { kind } = offered.get(name)!;
  if (kind === 'event') return ((await client.emit(name, input)) as { code?: string }).code ?? 'ok';
  const url = `${client.url}/api/trpc/${name}`;
  const body = JSON.stringify(input);
  const headers = { cookie: client.cookie, 'content-type': 'application/json' };
  const response = await (kind === 'query'
    ? fetch(`${url}?input=${encodeURIComponent(body)}`, { headers })
    : fetch(url, { method: 'POST', headers, body }));
  const text = await response.text();
  client.received.push(text);
  if (response.ok) return 'ok';
  return (JSON.parse(text) as { error: { data: { refusal: string } } }).error.data.refusal;
}

async function annsThings() {
  const { ann, code } = scene;
  const { hostId, level, raceId, attempt, seats } = await ann.api.room.get.query({ code });
  const { name, ownerId, code: link, removed } = await ann.api.club.get.query({ code });
  const self = await ann.api.player.me.query();
  const { attempt: ratedAttempt } = await ann.api.queue.get.query({});
  const { entry } = await ann.api.medal.get.query({});
  const held = await ann.api.tournament.get.query(tournament(scene));
  const organised = [held.name, held.phase, held.role, held.isOrganiser, held.entries];
  const own = { self, ratedAttempt, medal: entry?.result?.lost, organised };
  return { hostId, level, raceId, attempt, seats, name, ownerId, link, removed, ...own };
}

test('the table lists every procedure and event', () => {
  expect(Object.keys(TABLE).sort()).toEqual([...offered.keys()].sort());
});

describe("as others, it shows none of Ann's secrets and changes none of her things:", () => {
  test.each(Object.entries(TABLE))(
    '%s',
    async (name, [input, stranger, other, member = other, keeper = other]) => {
      const callers = [
        world.stranger(),
        await world.guest(),
        await world.guest(),
        await moderator(),
      ] as const;
      await callers[2].api.room.join.mutate({ code: scene.code, wait: true });
      const before = await annsThings();

      const answers: string[] = [];
      for (const caller of callers) answers.push(await send(caller, name, input(scene)));
      expect(answers).toEqual([stranger, other, member, keeper]);

      expect(await annsThings()).toEqual(before);
      const seen = callers.flatMap(({ received }) => received);
      expect(seen.join()).not.toMatch(new RegExp(`${USERNAME}|"stack"|node_modules`));
      if (!DEALING.includes(name)) expect(cardsIn(seen.join())).toEqual(new Set());
    },
  );
});

// Sent by Ann herself or by a moderator, so that what the schema lets through goes all the way.
describe('malformed input is refused, and breaks nothing:', () => {
  test.each(Object.entries(TABLE))('%s', async (name, [input]) => {
    const ann = name.startsWith('moderation.') ? await moderator() : world.keep(scene.ann.again());
    for (const value of [...MISSHAPEN, 'text', 7]) {
      expect(await send(ann, name, value), JSON.stringify(value)).toBe('bad-input');
    }
    const { properties = {} } = z.toJSONSchema(offered.get(name)!.schema, {
      io: 'input',
      unrepresentable: 'any',
    });
    for (const field of Object.keys(properties)) {
      for (const value of [...MISSHAPEN, ...AWKWARD]) {
        const answer = await send(ann, name, { ...input(scene), [field]: value });
        const label = `${field}: ${JSON.stringify(value).slice(0, 20)}`;
        if (typeof value === 'object') expect.soft(answer, label).toBe('bad-input');
        else expect.soft(answer, label).not.toBe('server-error');
      }
    }
    expect(ann.received.join()).not.toMatch(/"stack"|node_modules/);
  });
});
