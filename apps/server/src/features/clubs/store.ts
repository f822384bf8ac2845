import type { ClubSummary } from '@under-par/protocol';

import type { Db } from '../../platform/db/database';
import { welcomeTo } from '../challenges';

const LISTED = 50;

/** A player's rooms, the last visited first. One in which they only race bots is not a club yet. */
export async function findClubsOf(db: Db, playerId: string, now: Date): Promise<ClubSummary[]> {
  const hasCompany = { members: { some: { strength: null, playerId: { not: playerId } } } };
  const unplayed = {
    maker: welcomeTo(playerId),
    closesAt: { gt: now },
    deal: { attempts: { none: { playerId } } },
  };
  const memberships = await db.member.findMany({
    where: { playerId, room: { OR: [{ casual: false }, { name: { not: null } }, hasCompany] } },
    orderBy: [{ seenAt: 'desc' }, { arrival: 'desc' }],
    take: LISTED,
    select: {
      room: {
        select: {
          code: true,
          name: true,
          owner: { select: { name: true } },
          members: { where: { strength: null }, select: { playerId: true } },
          races: { where: { settledAt: null, endsAt: { gt: now } }, select: { id: true } },
          posts: { where: { challenge: unplayed }, select: { challengeId: true } },
        },
      },
    },
  });
  return memberships.map(({ room }) => ({
    code: room.code,
    name: room.name,
    ownerName: room.owner.name,
    members: room.members.length,
    racing: room.races.length > 0,
    challenges: room.posts.length,
  }));
}
