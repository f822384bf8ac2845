import { ok, refuse, type Result } from '@under-par/engine';
import {
  type ChallengeSummary,
  type ChallengeView,
  type CreateChallengeInput,
  DEFAULT_FORMAT,
  type GhostView,
  goalOf,
  LIMITS,
  paceOf,
  RACE_TIMES,
  type RefusalCode,
} from '@under-par/protocol';

import { after, msBetween } from '../../platform/clock';
import { transaction } from '../../platform/db/transaction';
import {
  attemptView,
  beginAttempts,
  findAttempt,
  isFinal,
  LogCache,
  openReplays,
  type StoredAttempt,
} from '../attempts';
import type { Deals } from '../deals';
import type { Environment } from '../environment';
import { findBlocksAmong, findPerson, lockPlayers } from '../players';
import type { RoomAccess } from '../rooms';
import { type Challenge, ghostsOf, isExpired, ranked, summaryOf } from './challenge';
import * as store from './store';

type Answer<Value = ChallengeView> = Promise<Result<Value, RefusalCode>>;

/** A race that each friend runs in their own time, against the ghosts of those before them. */
export class Challenges {
  readonly #paces = new LogCache<GhostView['pace']>();

  constructor(
    private readonly env: Environment,
    private readonly deals: Deals,
    private readonly rooms: RoomAccess,
  ) {}

  async create(makerId: string, input: CreateChallengeInput): Answer {
    const {
      level,
      code,
      format = DEFAULT_FORMAT,
      capSeconds = RACE_TIMES.defaultCapSeconds,
      undo = true,
    } = input;
    const room = code === undefined ? undefined : await this.rooms.findAsMember(code, makerId);
    if (room?.ok === false) return room;
    const invitee = input.inviteeId && (await findPerson(this.env.db, input.inviteeId));
    if (input.inviteeId !== undefined && !invitee) return refuse('unknown-player');
    const inviteeId = invitee && invitee.id !== makerId ? invitee.id : null;
    if (
      inviteeId &&
      (await findBlocksAmong(this.env.db, [makerId, inviteeId])).some(
        ({ blockedId }) => blockedId === makerId,
      )
    ) {
      return refuse('blocked');
    }
    const id = await transaction(this.env.db, async (tx) => {
      const createdAt = this.env.clock.now();
      // The lock makes two taps one challenge.
      if (inviteeId) await lockPlayers(tx, [makerId]);
      const sent = inviteeId && (await store.findUnanswered(tx, { makerId, inviteeId }, createdAt));
      const closesAt = after(createdAt, RACE_TIMES.challengeMs);
      const challenge = { makerId, inviteeId, format, capSeconds, undo, createdAt, closesAt };
      const made =
        sent ??
        (await store.insertChallenge(tx, {
          ...challenge,
          dealId: (await this.deals.take(tx, level)).id,
        }));
      if (room) await store.insertPost(tx, room.value.id, made);
      return made;
    });
    if (room) this.env.announcer.roomChanged(room.value.code);
    return this.get(makerId, id);
  }

  async get(playerId: string | null, id: string): Answer {
    const challenge = await store.findChallenge(this.env.db, id, playerId);
    return challenge ? ok(await this.#view(challenge, playerId)) : refuse('unknown-challenge');
  }

  async mine(playerId: string): Promise<ChallengeSummary[]> {
    const challenges = await store.findChallengesOf(this.env.db, playerId, this.env.clock.now());
    return challenges.map((challenge) => summaryOf(challenge, this.env.clock.now()));
  }

  async postedIn(roomId: string, playerId: string | null): Promise<ChallengeSummary[]> {
    const challenges = await store.findPosted(this.env.db, roomId, playerId);
    return challenges.map((challenge) => summaryOf(challenge, this.env.clock.now()));
  }

  /** Begins the player's countdown. They get one attempt, so calling again changes nothing. */
  async start(playerId: string, id: string): Answer {
    const refusal = await transaction(this.env.db, async (tx) => {
      await store.lockChallenge(tx, id);
      const now = this.env.clock.now();
      const challenge = await store.findChallenge(tx, id, playerId);
      if (!challenge) return 'unknown-challenge';
      if (challenge.ownAttemptId !== null) return undefined;
      if (isExpired(challenge, now)) return 'challenge-expired';
      if (challenge.players >= LIMITS.playersInChallenge) return 'challenge-full';
      const lastsMs = RACE_TIMES.countdownMs + challenge.capSeconds * 1000;
      const terms = {
        contest: 'challenge',
        contestId: id,
        dealId: challenge.dealId,
        goal: goalOf(challenge.format, challenge.perfect),
        undo: challenge.undo,
        startedAt: after(now, RACE_TIMES.countdownMs),
        closesAt: after(now, lastsMs),
        // Someone may begin in its last instant, and the deal is secret until they have finished.
        opensAt: after(challenge.closesAt, lastsMs),
      } as const;
      await beginAttempts(tx, terms, [{ playerId }]);
      return undefined;
    });
    return refusal ? refuse(refusal) : this.get(playerId, id);
  }

  async post(playerId: string, id: string, code: string): Answer {
    const { db, clock, announcer } = this.env;
    const challenge = await store.findChallenge(db, id, playerId);
    if (!challenge) return refuse('unknown-challenge');
    if (isExpired(challenge, clock.now())) return refuse('challenge-expired');
    const room = await this.rooms.findAsMember(code, playerId);
    if (!room.ok) return room;
    await transaction(db, (tx) => store.insertPost(tx, room.value.id, id));
    announcer.roomChanged(room.value.code);
    return ok(await this.#view(challenge, playerId));
  }

  async ghosts(playerId: string, id: string): Answer<GhostView[]> {
    const { db, clock } = this.env;
    const challenge = await store.findChallenge(db, id, playerId);
    if (!challenge) return refuse('unknown-challenge');
    const own = await this.#ownAttempt(challenge);
    if (!own) return refuse('not-begun');
    const ghosts: GhostView[] = [];
    for (const finisher of ghostsOf(
      challenge,
      await store.findFinishers(db, id, clock.now()),
      own,
    )) {
      const { name, best, timeMs } = finisher;
      const pace = await this.#paces.read(db, finisher.attemptId, (log) =>
        paceOf(own.state.position, log),
      );
      ghosts.push({ playerId: finisher.playerId, name, best, timeMs, pace });
    }
    return ok(ghosts);
  }

  async #ownAttempt({ ownAttemptId }: Challenge): Promise<StoredAttempt | undefined> {
    return ownAttemptId === null ? undefined : findAttempt(this.env.db, ownAttemptId);
  }

  async #view(challenge: Challenge, playerId: string | null): Promise<ChallengeView> {
    const { db, clock, inviteOrigin } = this.env;
    const { id, format } = challenge;
    const own = await this.#ownAttempt(challenge);
    const now = clock.now();
    const finishers = await store.findFinishers(db, id, now);
    const attemptIds = finishers.map(({ attemptId }) => attemptId);
    const open = await openReplays(db, attemptIds, { playerId, now });
    const over = own ? isFinal(own, now) : isExpired(challenge, now);
    return {
      ...summaryOf(challenge, now),
      makerId: challenge.makerId,
      inviteUrl: inviteOrigin === undefined ? null : `${inviteOrigin}/challenge/${id}`,
      perfect: over ? challenge.perfect : null,
      rows: ranked(format, finishers).map((finisher) => ({
        place: finisher.place,
        playerId: finisher.playerId,
        name: finisher.name,
        best: finisher.best,
        timeMs: finisher.timeMs,
        replayId: open.has(finisher.attemptId) ? finisher.attemptId : null,
      })),
      startsInMs: own && now < own.startedAt ? msBetween(now, own.startedAt) : null,
      endsInMs: own && !over ? msBetween(now, own.closesAt) : null,
      timedOut: over && own?.finalAt === null,
      attempt: own && now >= own.startedAt ? attemptView(own, now) : null,
    };
  }
}
