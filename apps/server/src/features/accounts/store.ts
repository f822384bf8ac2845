import { randomUUID } from 'node:crypto';

import type { CodesView, SelfView } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { Prisma } from '../../platform/db/generated/client';
import { markDeleted, markMerged, type PlayerData } from '../players';

/** The auth library's hashes of a password and of a recovery code. */
export interface Secrets {
  readonly passwordHash: string;
  readonly recoveryHash: string;
}

export interface Account extends Secrets {
  readonly userId: string;
  readonly playerId: string;
}

const providerId = 'credential';

export async function findAccount(db: Db, username: string): Promise<Account | undefined> {
  const user = await db.user.findUnique({
    where: { username },
    include: { player: true, accounts: { where: { providerId } } },
  });
  const passwordHash = user?.accounts[0]?.password;
  if (!passwordHash || !user.recoveryHash || !user.player) return undefined;
  return {
    userId: user.id,
    playerId: user.player.id,
    passwordHash,
    recoveryHash: user.recoveryHash,
  };
}

export async function getPlayerOfUser(db: Db, userId: string): Promise<SelfView> {
  const { id, name, user, bannedAt, moderator } = await db.player.findUniqueOrThrow({
    where: { userId },
    include: { user: { select: { username: true } } },
  });
  return { id, name, username: user?.username ?? null, banned: bannedAt !== null, moderator };
}

/** Turns a guest's user into an account, in place. Says false if it is one already. */
export async function upgradeUser(
  tx: Db,
  userId: string,
  { username, passwordHash, recoveryHash }: Secrets & { username: string },
  now: Date,
): Promise<boolean> {
  const { count } = await tx.user.updateMany({
    where: { id: userId, username: null },
    data: { username, recoveryHash, recoveryConfirmed: false, isAnonymous: false, updatedAt: now },
  });
  if (count === 0) return false;
  const times = { createdAt: now, updatedAt: now };
  await tx.account.createMany({
    data: {
      id: randomUUID(),
      userId,
      accountId: userId,
      providerId,
      password: passwordHash,
      ...times,
    },
  });
  await endHandover(tx, userId);
  return true;
}

export function isDuplicate(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}

/** Ends both of an account's codes, and sets the next. Says false if another change came first. */
export async function replaceCodes(
  tx: Db,
  account: Account,
  recoveryHash: string,
): Promise<boolean> {
  const { count } = await tx.user.updateMany({
    where: { id: account.userId, recoveryHash: account.recoveryHash },
    data: { recoveryHash, recoveryConfirmed: false },
  });
  if (count === 0) return false;
  await endHandover(tx, account.userId);
  return true;
}

/** Replaces an account's secrets and ends every way in. Says false if another change came first. */
export async function replaceSecrets(tx: Db, account: Account, secrets: Secrets): Promise<boolean> {
  const { userId } = account;
  if (!(await replaceCodes(tx, account, secrets.recoveryHash))) return false;
  await tx.account.updateMany({
    where: { userId, providerId },
    data: { password: secrets.passwordHash },
  });
  await tx.session.deleteMany({ where: { userId } });
  return true;
}

export async function confirmRecovery(db: Db, userId: string): Promise<void> {
  await db.user.updateMany({ where: { id: userId }, data: { recoveryConfirmed: true } });
}

export async function readCodes(db: Db, playerId: string, now: Date): Promise<CodesView> {
  const { user, handover } = await db.player.findUniqueOrThrow({
    where: { id: playerId },
    select: { user: true, handover: { where: { expiresAt: { gt: now } } } },
  });
  return {
    recoveryConfirmed: user?.recoveryConfirmed ?? true,
    offerExpiresAt: handover?.expiresAt.toISOString() ?? null,
  };
}

/** A player has one code at a time. */
export async function saveHandover(
  db: Db,
  handover: { playerId: string; code: string; statistics: string | null; expiresAt: Date },
): Promise<void> {
  await db.handover.upsert({
    where: { playerId: handover.playerId },
    create: handover,
    update: handover,
  });
}

export async function endHandover(db: Db, userId: string): Promise<void> {
  await db.handover.deleteMany({ where: { player: { userId } } });
}

export interface Handover {
  readonly playerId: string;
  readonly userId: string;
  readonly statistics: string | null;
}

export async function findHandover(db: Db, code: string, now: Date): Promise<Handover | undefined> {
  const handover = await db.handover.findFirst({
    where: { code, expiresAt: { gt: now } },
    include: { player: true },
  });
  const userId = handover?.player.userId;
  return userId ? { ...handover, userId } : undefined;
}

/** Uses up the code. Exactly one caller gets true. */
export async function spendHandover(db: Db, code: string): Promise<boolean> {
  return (await db.handover.deleteMany({ where: { code } })).count === 1;
}

/** Ends every way of signing in as these players. */
export async function deleteUsers(db: Db, playerIds: string[]): Promise<void> {
  await db.handover.deleteMany({ where: { playerId: { in: playerIds } } });
  await db.user.deleteMany({ where: { player: { id: { in: playerIds } } } });
}

export async function deleteExpired(db: Db, now: Date): Promise<void> {
  await db.handover.deleteMany({ where: { expiresAt: { lt: now } } });
  // The auth library goes by the system's clock.
  await db.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}

/** The player's own row, and their ways of signing in. */
export const accountData: PlayerData = {
  async merge(tx, { fromId, toId }) {
    await deleteUsers(tx, [fromId]);
    await markMerged(tx, fromId, toId);
  },

  async erase(tx, playerId, now) {
    await deleteUsers(tx, [playerId]);
    await markDeleted(tx, playerId, now);
  },

  async export(db, id) {
    const sessions = { select: { createdAt: true, expiresAt: true } };
    const { name, hiddenName, createdAt, bannedAt, moderator, user } =
      await db.player.findUniqueOrThrow({
        where: { id },
        include: { user: { select: { username: true, sessions } } },
      });
    return {
      player: {
        id,
        name,
        hiddenName,
        username: user?.username ?? null,
        createdAt,
        bannedAt,
        moderator,
      },
      sessions: user?.sessions ?? [],
    };
  },
};
