import { fork } from 'node:child_process';
import { once } from 'node:events';

import type { Action } from '@under-par/engine';

import { Hand } from '../hand';
import type { Subject } from '../measure';
import { gradually, type Mover, RACE_SIZE } from '../pace';
import { Wire } from '../wire';
import { DEAL, RULES } from './deal';

/** A server to compare ours with, and its racers. */
export interface Peer extends Subject {
  readonly movers: readonly Mover[];
  close(): void;
}

/** Sends an action, and resolves when it has been taken. */
type Send = (action: Action, seq: number, left: number) => Promise<unknown>;

type Join = (url: string, race: string, lane: string) => Promise<[Wire, Send]>;

export function startBare(racers: number): Promise<Peer> {
  return start('bare-server.ts', racers, async (url, code) => {
    const wire = await Wire.open(url);
    await wire.request('room:watch', { code });
    return [wire, (actions, seq, left) => wire.request('attempt:act', { seq, actions, left })];
  });
}

export function startBoardgame(racers: number): Promise<Peer> {
  return start('boardgame-server.ts', racers, async (url, match, playerID) => {
    const wire = await Wire.open(url, { namespace: 'golf' });
    wire.emit('sync', match, playerID, undefined, RACE_SIZE);
    await new Promise((resolve) => wire.on('sync', resolve));
    // It has no acknowledgement: a move is answered by the state that holds it.
    const send: Send = (action, seq) =>
      new Promise<void>((resolve) => {
        wire.on('update', (_match: string, state: { G: { seq: number } }) => {
          if (state.G.seq > seq) resolve();
        });
        const move = { type: 'MAKE_MOVE', payload: { type: 'act', args: [action], playerID } };
        wire.emit('update', move, 0, match, playerID);
      });
    return [wire, send];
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

  const races = await gradually(racers / RACE_SIZE, async (race) => {
    const movers: Mover[] = [];
    for (let lane = 0; lane < RACE_SIZE; lane++) {
      movers.push(moverOn(...(await join(`http://127.0.0.1:${port}`, `race${race}`, `${lane}`))));
    }
    return movers;
  });
  return { servers: [child.pid ?? 0], stores: [], movers: races.flat(), close: () => child.kill() };
}

function moverOn(wire: Wire, send: Send): Mover {
  const hand = new Hand({ ...DEAL, rules: RULES, seen: DEAL.stock, line: '' }, 'staller');
  let seq = 0;
  return {
    async move() {
      const action = hand.choose();
      hand.took(action, DEAL.stock);
      await send(action, seq++, hand.left);
      return true;
    },
    close: () => wire.close(),
  };
}
