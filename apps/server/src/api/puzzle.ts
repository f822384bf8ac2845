import { emptyInput, nextPuzzleInput, puzzleAnswerInput, puzzleInput } from '@under-par/protocol';

import { answer, limited, playerProcedure, procedure, router } from './trpc';

export const puzzleRouter = router({
  next: playerProcedure.input(nextPuzzleInput).mutation(async ({ ctx, input }) => {
    await limited(ctx, 'puzzles');
    return answer(ctx.services.puzzles.next(ctx.player.id, input));
  }),

  answer: playerProcedure
    .input(puzzleAnswerInput)
    .mutation(({ ctx, input }) => answer(ctx.services.puzzles.answer(ctx.player.id, input))),

  batch: playerProcedure.input(emptyInput).mutation(async ({ ctx }) => {
    await limited(ctx, 'batches');
    return answer(ctx.services.puzzles.batch(ctx.player.id));
  }),

  get: procedure
    .input(puzzleInput)
    .query(({ ctx, input }) => answer(ctx.services.puzzles.get(input.id))),

  record: procedure
    .input(emptyInput)
    .query(({ ctx }) => ctx.player && ctx.services.puzzles.record(ctx.player.id)),
});
