import type { PlayerData } from '../players';
import { deletePuzzlers, findPuzzler, savePuzzler } from './store';

export const puzzleData: PlayerData = {
  /** As with races, the rating that rests on more games stays. */
  async merge(tx, { fromId, toId }) {
    const [from, to] = [{ playerId: fromId }, { playerId: toId }];
    // A puzzle that both have had is no first try any more, if either has answered it.
    const isAnsweredByGuest = { tries: { some: { ...from, solved: { not: null } } } };
    await tx.puzzleTry.deleteMany({ where: { ...to, solved: null, puzzle: isAnsweredByGuest } });
    await tx.puzzleTry.deleteMany({ where: { ...from, puzzle: { tries: { some: to } } } });
    await tx.puzzleTry.updateMany({ where: from, data: to });

    const [guest, own] = [await findPuzzler(tx, fromId), await findPuzzler(tx, toId)];
    if ((await tx.puzzler.deleteMany({ where: from })).count === 0) return;
    const bestStreak = Math.max(guest.bestStreak, own.bestStreak);
    const streak = Math.max(guest.streak, own.streak);
    const skill = guest.answered > own.answered ? guest : own;
    await savePuzzler(tx, toId, { ...skill, streak, bestStreak });
  },

  erase: (tx, playerId) => deletePuzzlers(tx, [playerId]),

  async export(db, playerId) {
    const own = { where: { playerId }, omit: { playerId: true } };
    return {
      puzzleRating: await db.puzzler.findUnique(own),
      puzzles: await db.puzzleTry.findMany({ ...own, orderBy: { givenAt: 'asc' } }),
    };
  },
};
