import { createTRPCClient, httpLink, TRPCClientError } from '@trpc/client';
import type {
  ActAnswer,
  AttemptView,
  PlayerView,
  ServerEvents,
  WatchAnswer,
} from '@under-par/protocol';
import { io, type Socket } from 'socket.io-client';

import type { AppRouter } from '../api/router';

type Payload<Event extends keyof ServerEvents> = Parameters<ServerEvents[Event]>[0];

/** One person's program: real HTTP with a cookie jar, and a real socket. */
export class Client {
  readonly api;
  /** Every body and packet that the server has sent it. */
  readonly received: string[] = [];
  cookie = '';
  /** Sent with every request and handshake. */
  headers: Record<string, string> = {};
  player!: PlayerView;
  readonly #events: [string, unknown][] = [];
  #socket: Socket | undefined;

  constructor(readonly url: string) {
    const link = httpLink({
      url: `${url}/api/trpc`,
      fetch: async (input, init) => {
        const headers = new Headers(init?.headers);
        for (const header of Object.entries(this.#allHeaders)) headers.set(...header);
        const response = await fetch(input, { ...init, headers });
        this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
        this.received.push(await response.clone().text());
        return response;
      },
    });
    this.api = createTRPCClient<AppRouter>({ links: [link] });
  }

  static async enter(url: string): Promise<Client> {
    const client = new Client(url);
    client.player = await client.api.player.enter.mutate({});
    return client;
  }

  /** The same player in another tab, or after the server has moved. */
  again(url = this.url): Client {
    return Object.assign(new Client(url), { cookie: this.cookie, player: this.player });
  }

  get socket(): Socket {
    if (!this.#socket) {
      this.#socket = io(this.url, {
        transports: ['websocket'],
        extraHeaders: this.#allHeaders,
        forceNew: true,
        reconnection: false,
      });
      this.#socket.onAny((event: string, payload: unknown) => this.#events.push([event, payload]));
      this.#socket.io.on('packet', (packet) => this.received.push(JSON.stringify(packet)));
    }
    return this.#socket;
  }

  heard<Event extends keyof ServerEvents>(event: Event): Payload<Event>[] {
    return this.#events.flatMap(([name, payload]) =>
      name === event ? [payload as Payload<Event>] : [],
    );
  }

  emit(event: string, ...args: unknown[]): Promise<unknown> {
    return this.socket.timeout(30_000).emitWithAck(event, ...args);
  }

  watch(code: string): Promise<WatchAnswer> {
    return this.emit('room:watch', { code }) as Promise<WatchAnswer>;
  }

  act({ id, seq }: Pick<AttemptView, 'id' | 'seq'>, actions: string): Promise<ActAnswer> {
    return this.emit('attempt:act', { attemptId: id, seq, actions }) as Promise<ActAnswer>;
  }

  /** Takes actions that must succeed, in as few batches as a player who cannot see ahead needs. */
  async play(from: AttemptView, actions: string): Promise<AttemptView> {
    let attempt = from;
    for (const batch of actions.match(/[^d]{0,63}d|[^d]{1,64}/g) ?? []) {
      const answer = await this.act(attempt, batch);
      if (!answer.ok) throw new Error(`${batch} was refused as ${answer.code}`);
      attempt = answer.attempt;
    }
    return attempt;
  }

  close(): void {
    this.#socket?.close();
    this.#socket = undefined;
  }

  get #allHeaders(): Record<string, string> {
    return { ...this.headers, cookie: this.cookie };
  }
}

/** The status and code with which a call is refused. */
export async function refusalOf(call: Promise<unknown>): Promise<string> {
  try {
    await call;
    return 'not refused';
  } catch (error) {
    if (!(error instanceof TRPCClientError)) throw error;
    const { data } = error as TRPCClientError<AppRouter>;
    return `${String(data?.httpStatus)} ${String(data?.refusal)}`;
  }
}
