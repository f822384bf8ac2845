import { randomUUID } from 'node:crypto';

import type { SelfView } from '@under-par/protocol';

import type { Db } from '../db/database';
import { Prisma } from '../db/generated/client';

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

export async function findSelf(db: Db, userId: string): Promise<SelfView> {
  const { id, name, user } = await db.player.findUniqueOrThrow({
    where: { userId },
    include: { user: true },
  });
  return { id, name, username: user?.username ?? null };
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
    data: { username, recoveryHash, isAnonymous: false, updatedAt: now },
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
  return true;
}

export function isDuplicate(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}

/** Replaces an account's secrets and ends every way in. Says false if another change came first. */
export async function replaceSecrets(tx: Db, account: Account, secrets: Secrets): Promise<boolean> {
  const { userId, playerId } = account;
  const { count } = await tx.user.updateMany({
    where: { id: userId, recoveryHash: account.recoveryHash },
    data: { recoveryHash: secrets.recoveryHash },
  });
  if (count === 0) return false;
  await tx.account.updateMany({
    where: { userId, providerId },
    data: { password: secrets.passwordHash },
  });
  await tx.session.deleteMany({ where: { userId } });
  await tx.handover.deleteMany({ where: { playerId } });
  return true;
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

export interface Handover {
  readonly userId: string;
  readonly statistics: string | null;
}

/** Spends a code. No two callers get the same one. */
export async function takeHandover(db: Db, code: string, now: Date): Promise<Handover | undefined> {
  const [handover] = await db.$queryRaw<Handover[]>`
    DELETE FROM handover USING player
    WHERE code = ${code} AND "expiresAt" > ${now} AND player.id = "playerId" AND "userId" IS NOT NULL
    RETURNING "userId", statistics`;
  return handover;
}
