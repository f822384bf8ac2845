import type { Result } from '@under-par/engine';
import {
  configureTournamentInput,
  createTournamentInput,
  emptyInput,
  entrantInput,
  type RefusalCode,
  tournamentHoleInput,
  tournamentInput,
  tournamentPageInput,
  type TournamentView,
} from '@under-par/protocol';

import { answer, type Context, limited, procedure, publicPlayProcedure, router } from './trpc';

const organiserProcedure = publicPlayProcedure.use(async ({ ctx, next }) => {
  await limited(ctx, 'tournaments');
  return next();
});

export const tournamentRouter = router({
  lists: procedure
    .input(emptyInput)
    .query(({ ctx }) => ctx.services.tournaments.lists(ctx.viewerId)),

  get: procedure
    .input(tournamentInput)
    .query(({ ctx, input }) => answer(ctx.services.tournaments.get(ctx.viewerId, input.id))),

  page: procedure
    .input(tournamentPageInput)
    .query(({ ctx, input }) =>
      answer(ctx.services.tournaments.page(ctx.viewerId, input.id, input.cursor)),
    ),

  card: procedure
    .input(entrantInput)
    .query(({ ctx, input }) =>
      answer(ctx.services.tournaments.card(ctx.viewerId, input.id, input.playerId)),
    ),

  join: publicPlayProcedure
    .input(tournamentInput)
    .mutation(({ ctx, input }) => answer(ctx.services.tournaments.join(ctx.player.id, input.id))),

  start: publicPlayProcedure
    .input(tournamentHoleInput)
    .mutation(({ ctx, input }) => answer(ctx.services.tournaments.start(ctx.player.id, input))),

  create: organiserProcedure.input(createTournamentInput).mutation(async ({ ctx, input }) => {
    const view = await viewAfter(ctx, ctx.services.organising.create(ctx.player.id, input));
    await ctx.services.reports.screen(view.name, { tournament: view.id });
    return view;
  }),

  configure: organiserProcedure.input(configureTournamentInput).mutation(async ({ ctx, input }) => {
    const before = await ctx.services.tournaments.get(ctx.viewerId, input.id);
    const view = await viewAfter(ctx, ctx.services.organising.configure(ctx.player.id, input));
    const isNew = !before.ok || before.value.name !== view.name;
    await ctx.services.reports.screen(view.name, { tournament: view.id }, { isNew });
    return view;
  }),

  remove: publicPlayProcedure
    .input(entrantInput)
    .mutation(({ ctx, input }) =>
      viewAfter(ctx, ctx.services.organising.setRemoved(ctx.player.id, input, true)),
    ),

  readmit: publicPlayProcedure
    .input(entrantInput)
    .mutation(({ ctx, input }) =>
      viewAfter(ctx, ctx.services.organising.setRemoved(ctx.player.id, input, false)),
    ),

  end: publicPlayProcedure
    .input(tournamentInput)
    .mutation(({ ctx, input }) =>
      viewAfter(ctx, ctx.services.organising.end(ctx.player.id, input.id)),
    ),

  cancel: publicPlayProcedure
    .input(tournamentInput)
    .mutation(({ ctx, input }) =>
      viewAfter(ctx, ctx.services.organising.cancel(ctx.player.id, input.id)),
    ),

  results: organiserProcedure
    .input(tournamentInput)
    .query(({ ctx, input }) => answer(ctx.services.organising.results(ctx.player.id, input.id))),
});

/** An organiser's change is answered with the tournament as it then is. */
async function viewAfter(
  ctx: Context,
  change: Promise<Result<string, RefusalCode>>,
): Promise<TournamentView> {
  return answer(ctx.services.tournaments.get(ctx.viewerId, await answer(change)));
}
