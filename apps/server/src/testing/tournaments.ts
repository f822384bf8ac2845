import type { CreateTournamentInput } from '@under-par/protocol';

import type { Client } from './client';
import { MINUTE } from './holes';
import { upToPlay } from './lines';
import { useRated } from './rated';
import type { useWorld } from './world';

/** When a hole opens and closes, in minutes from now. */
type Window = readonly [opens: number, closes: number];

/** Ways to hold a tournament in a world. */
export function useTournaments(world: ReturnType<typeof useWorld>) {
  const { peek, guests } = useRated(world);

  function holesAt(...windows: Window[]) {
    const at = (minutes: number) => new Date(world.now.getTime() + minutes * MINUTE).toISOString();
    return windows.map(([opens, closes]) => ({ opensAt: at(opens), closesAt: at(closes) }));
  }

  /** A tournament that some guests have joined. Its organiser does not play. */
  async function hold(size: number, terms: Partial<CreateTournamentInput> = {}) {
    const organiser = await world.guest();
    const holes = terms.plan ? undefined : holesAt([0, 60]);
    const given = { name: 'Lunch', level: 'easy', holes, ...terms } as const;
    const { id } = await organiser.api.tournament.create.mutate(given);
    const players = await guests(size);
    for (const { api } of players) await api.tournament.join.mutate({ id });
    const view = (client = organiser) => client.api.tournament.get.query({ id });

    /** Plays so many cards at a hole, and leaves it unsigned. */
    async function begin(client: Client, hole: number, cards: number) {
      const attempt = await client.api.tournament.start.mutate({ id, hole });
      return client.play(attempt, upToPlay((await peek(attempt)).line, cards));
    }
    async function score(client: Client, hole: number, cards: number) {
      const { id: attemptId } = await begin(client, hole, cards);
      await client.api.attempt.resign.mutate({ attemptId });
      return attemptId;
    }
    /** Each row as its player's index, place and points. */
    async function table() {
      const ids = players.map(({ player }) => player.id);
      return (await view()).rows.map((row) => [ids.indexOf(row.playerId), row.place, row.points]);
    }
    return { id, organiser, players, view, begin, score, table };
  }

  return { holesAt, hold };
}
