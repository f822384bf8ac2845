import { setImmediate } from 'node:timers/promises';

import type { ActAnswer, TournamentAnswer, TournamentHoleInput } from '@under-par/protocol';

import type { ClientSocket } from '../../platform/sockets/channels';
import type { DueWork } from '../../platform/sweeper';
import type { Environment } from '../environment';
import type { Board, Boards } from './boards';
import type { Tournaments } from './service';
import { newsOf, pageOf } from './view';

/** The pause between two sendings grows with the watchers, so that no tournament can fill the node. */
const PAUSE_MS_A_WATCHER = 3;
/** After this many, actions that have come meanwhile go first. */
const SENT_AT_ONCE = 20;

interface Watch {
  readonly id: string;
  /** Someone at the table is not sent the standings, but only a change such as a close. */
  isAtTable: boolean;
  /** What it was last sent. Before that it has had only its answer, of which nothing is kept. */
  sent?: { readonly revision: number; readonly standings: string };
}

/** The tournaments that this node's sockets watch. Each is read once a second, for all its watchers. */
export class TournamentWatches implements DueWork {
  readonly #watches = new Map<ClientSocket, Watch>();
  /** By tournament, until when it is not sent again, by `performance.now()`. */
  #pauses = new Map<string, number>();

  constructor(
    private readonly env: Environment,
    private readonly boards: Boards,
    private readonly tournaments: Tournaments,
  ) {}

  /** A socket watches one tournament, the last that it asked for. */
  async watch(socket: ClientSocket, text: string): Promise<TournamentAnswer> {
    const view = await this.tournaments.get(socket.data.playerId, text);
    if (!view.ok) return view;
    if (socket.connected) {
      if (!this.#watches.has(socket)) socket.on('disconnect', () => this.#watches.delete(socket));
      this.#watches.set(socket, { id: view.value.id, isAtTable: false });
    }
    return { ok: true, tournament: view.value };
  }

  /** Starts a hole, and holds back the standings until the socket watches again. */
  async start(
    socket: ClientSocket,
    playerId: string,
    input: TournamentHoleInput,
  ): Promise<ActAnswer> {
    const attempt = await this.tournaments.start(playerId, input);
    if (!attempt.ok) return attempt;
    const watch = this.#watches.get(socket);
    if (watch) watch.isAtTable = !attempt.value.final;
    return { ok: true, attempt: attempt.value };
  }

  async runDue(): Promise<null> {
    const byTournament = new Map<string, [ClientSocket, Watch][]>();
    for (const entry of this.#watches) {
      const watchers = byTournament.get(entry[1].id) ?? [];
      byTournament.set(entry[1].id, watchers);
      watchers.push(entry);
    }
    this.#pauses = new Map([...this.#pauses].filter(([, until]) => until > performance.now()));
    for (const [id, watchers] of byTournament) {
      const board = this.#pauses.has(id) ? undefined : await this.boards.read(id);
      const count = board ? await this.#send(board, watchers) : 0;
      if (count > 0) this.#pauses.set(id, performance.now() + count * PAUSE_MS_A_WATCHER);
    }
    return null;
  }

  /** Gives the number of watchers for whom something had changed. */
  async #send(board: Board, watchers: readonly [ClientSocket, Watch][]): Promise<number> {
    const { clock, inviteOrigin } = this.env;
    const { revision } = board.tournament;
    const shared = JSON.stringify([board.rows.length, [...board.played], pageOf(board, null).rows]);
    let count = 0;
    for (const [socket, watch] of watchers) {
      const { playerId } = socket.data;
      const own = board.byPlayer.get(playerId);
      const standings = `${String(own?.place)} ${String(own?.points)} ${shared}`;
      const { sent, isAtTable } = watch;
      if (sent?.revision === revision && (isAtTable || sent.standings === standings)) continue;
      watch.sent = { revision, standings };
      socket.emit('tournament:news', newsOf(board, playerId, { now: clock.now(), inviteOrigin }));
      if (++count % SENT_AT_ONCE === 0) await setImmediate();
    }
    return count;
  }
}
