import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A TCP proxy on loopback that can go silent, as a failover does: no data, and no reset. */
export class Relay {
  readonly #server = createServer({ allowHalfOpen: true }, (near) => this.#accept(near));
  readonly #sockets = new Set<Socket>();
  readonly #cuts = new Set<() => void>();
  #silent = false;
  #trigger: { readonly text: string; readonly resolve: () => void } | undefined;

  private constructor(
    /** Where new connections lead. */
    public target: string,
    /** Hears all that is sent to the target. */
    private readonly onData?: (chunk: Buffer) => void,
  ) {}

  static async start(target: string, onData?: (chunk: Buffer) => void): Promise<Relay> {
    const relay = new Relay(target, onData);
    await once(relay.#server.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  /** The target's URL, through this relay. */
  get url(): string {
    const { port } = this.#server.address() as AddressInfo;
    return Object.assign(new URL(this.target), { port: String(port) }).href;
  }

  /** The connections that are open stay silent for good, and so do those made before `resume`. */
  silence(): void {
    this.#silent = true;
    for (const cut of this.#cuts) cut();
  }

  /** Goes silent once it has passed this text on to the target. */
  silenceAfter(text: string): Promise<void> {
    return new Promise((resolve) => (this.#trigger = { text, resolve }));
  }

  resume(): void {
    this.#silent = false;
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #accept(near: Socket): void {
    this.#keep(near);
    if (this.#silent) return;
    const far = this.#keep(connect(Number(new URL(this.target).port), '127.0.0.1'));
    near.pipe(far).pipe(near);
    this.#cuts.add(() => {
      near.unpipe(far);
      far.unpipe(near);
    });
    near.on('data', (chunk: Buffer) => {
      this.onData?.(chunk);
      if (!this.#trigger || !chunk.includes(this.#trigger.text)) return;
      this.#trigger.resolve();
      this.#trigger = undefined;
      this.silence();
    });
  }

  #keep(socket: Socket): Socket {
    this.#sockets.add(socket);
    return socket.setNoDelay().on('error', () => undefined);
  }
}
