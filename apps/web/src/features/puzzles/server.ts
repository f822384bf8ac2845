import { ok } from '@under-par/engine';

import { api, outcome } from '@/api/client';
import { enter, player } from '@/features/players/player';

import type { PuzzleServer } from './puzzle-session';

export const puzzleServer: PuzzleServer = {
  enter: () => (player.get() ? Promise.resolve(ok(null)) : enter()),
  next: (input) => outcome(api.puzzle.next.mutate(input)),
  get: (id) => outcome(api.puzzle.get.query({ id })),
  batch: () => outcome(api.puzzle.batch.mutate({})),
  answer: (input) => outcome(api.puzzle.answer.mutate(input)),
};
