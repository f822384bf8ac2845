import { fork } from 'node:child_process';
import { once } from 'node:events';

import { LightSocket, Strategy } from '@under-par/e2e/simulated';
import type { Action } from '@under-par/engine';
import { pysolDeal } from '@under-par/solver';

import type { Processes } from '../measure';
import { type Actor, inBatches, RACE_SIZE } from '../pacer';

/** The peers' races are all on one deal, which the generator knows. */
export const DEAL = pysolDeal(1n);
export const RULES = 'wrap';

/** A server to compare ours with, and its racers. */
export interface Peer extends Processes {
  readonly actors: readonly Actor[];
  close(): void;
}

/** Sends an action, and resolves when it has been taken. */
type Send = (action: Action, seq: number, left: number) => Promise<unknown>;

type Join = (url: string, race: string, lane: string) => Promise<[LightSocket, Send]>;

export function startBare(racers: number): Promise<Peer> {
  return start('bare-server.ts', racers, async (url, code) => {
    const socket = await LightSocket.open(url);
    await socket.request('room:watch', { code });
    return [socket, (actions, seq, left) => socket.request('attempt:act', { seq, actions, left })];
  });
}

export function startBoardgame(racers: number): Promise<Peer> {
  return start('boardgame-server.ts', racers, async (url, match, playerID) => {
    const socket = await LightSocket.open(url, { namespace: 'golf' });
    socket.emit('sync', match, playerID, undefined, RACE_SIZE);
    await new Promise((resolve) => socket.on('sync', resolve));
    // It has no acknowledgement: a move is answered by the state that holds it.
    const send: Send = (action, seq) =>
      new Promise<void>((resolve) => {
        socket.on('update', (_match: string, state: { G: { seq: number } }) => {
          if (state.G.seq > seq) resolve();
        });
        const move = { type: 'MAKE_MOVE', payload: { type: 'act', args: [action], playerID } };
        socket.emit('update', move, 0, match, playerID);
      });
    return [socket, send];
  });
}

async function start(file: string, racers: number, join: Join): Promise<Peer> {
  const child = fork(new URL(file, import.meta.url), {
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [port] = (await Promise.race([
    once(child, 'message'),
    once(child, 'exit').then(() => Promise.reject(new Error(`${file} did not start`))),
  ])) as [number];

  const races = await inBatches(racers / RACE_SIZE, async (race) => {
    const actors: Actor[] = [];
    for (let lane = 0; lane < RACE_SIZE; lane++) {
      actors.push(actorOn(...(await join(`http://127.0.0.1:${port}`, `race${race}`, `${lane}`))));
    }
    return actors;
  });
  return { servers: [child.pid ?? 0], stores: [], actors: races.flat(), close: () => child.kill() };
}

function actorOn(socket: LightSocket, send: Send): Actor {
  const strategy = new Strategy({ ...DEAL, rules: RULES, seen: DEAL.stock, line: '' }, 'endless');
  let seq = 0;
  return {
    async act() {
      const action = strategy.choose();
      strategy.took(action, DEAL.stock);
      await send(action, seq++, strategy.left);
      return true;
    },
    close: () => socket.close(),
  };
}
