// Our race as a game for boardgame.io, which keeps it in memory. The rules are our engine's.
import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';

import { act, type Attempt, cardsLeft, startAttempt } from '@under-par/engine';

import { RACE_SIZE } from '../pacer';
import { DEAL, RULES } from './peers';

interface Peer {
  Server(options: object): { run(port: object): Promise<{ appServer: Server }> };
}

type Seat = Omit<Attempt, 'position'> & { position: Omit<Attempt['position'], 'deal'> };

interface Turn {
  readonly G: { readonly seats: readonly Seat[] };
  readonly playerID: string;
}

/** The deal is left out of the state, which the peer copies and checks at every move. */
function seatOf({ position: { rules, line, heights, drawn, pile }, ...rest }: Attempt): Seat {
  return { ...rest, position: { rules, line, heights, drawn, pile } };
}

function attemptOf(seat: Seat): Attempt {
  return { ...seat, position: { ...seat.position, deal: DEAL } };
}

const game = {
  name: 'golf',
  setup: () => ({
    seats: Array.from({ length: RACE_SIZE }, () => seatOf(startAttempt(RULES, DEAL))),
  }),
  disableUndo: true,
  turn: { activePlayers: { all: 'racing' } },
  moves: {
    act: {
      // All four move at once.
      ignoreStaleStateID: true,
      move({ G, playerID }: Turn, action: string) {
        const seat = G.seats[Number(playerID)];
        const next = seat && act(attemptOf(seat), action, 0);
        if (!next?.ok) return 'INVALID_MOVE';
        return { seats: G.seats.with(Number(playerID), seatOf(next.value)) };
      },
    },
  },
  playerView({ G, playerID }: Turn) {
    const own = G.seats[Number(playerID)];
    return {
      seq: own?.seq,
      line: own?.position.line,
      seen: DEAL.stock.slice(0, own?.seen),
      left: G.seats.map((seat) => cardsLeft(attemptOf(seat).position)),
    };
  },
};

// Its entry points are folders, which only `require` resolves.
const peer = createRequire(import.meta.url)('boardgame.io/server') as Peer;
const { appServer } = await peer
  .Server({ games: [game], origins: false })
  .run({ port: { host: '127.0.0.1', port: 0 } });
process.send?.((appServer.address() as AddressInfo).port);
process.on('disconnect', () => process.exit());
