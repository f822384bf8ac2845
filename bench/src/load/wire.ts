import { randomBytes } from 'node:crypto';
import { connect, type Socket } from 'node:net';

import { makeFrame, readFrames } from './frames';

const NOTHING = Buffer.alloc(0);
/** Every socket reads into this, one at a time. */
const INBOX = Buffer.alloc(1 << 16);

/**
 * A socket.io connection over a real WebSocket. The generator shares its cores with the server, so
 * it speaks both protocols itself, and parses only the messages that someone listens for.
 */
export class Wire {
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  /** Empty, or a namespace and a comma. */
  readonly #prefix: string;
  readonly #listeners = new Map<string, (...args: never[]) => void>();
  readonly #waiting = new Map<number, (answer: unknown) => void>();
  #unread = NOTHING;
  #upgraded = false;
  #lastId = 0;
  #admit: (admitted: boolean) => void = () => undefined;

  private constructor({ hostname: host, port }: URL, namespace: string) {
    this.#prefix = namespace && `/${namespace},`;
    const onread = { buffer: INBOX, callback: (length: number) => this.#read(length) };
    this.#socket = connect({ host, port: Number(port), noDelay: true, onread });
    this.#socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => {
      this.#socket.on('close', () => {
        this.#admit(false);
        for (const answer of this.#waiting.values()) answer(undefined);
        resolve();
      });
    });
  }

  /** Throws if the server is away, or turns it down. */
  static async open(address: string, { cookie = '', namespace = '' } = {}): Promise<Wire> {
    const url = new URL(address);
    const wire = new Wire(url, namespace);
    const request = [
      'GET /socket.io/?EIO=4&transport=websocket HTTP/1.1',
      `Host: ${url.host}`,
      `Cookie: ${cookie}`,
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${randomBytes(16).toString('base64')}`,
    ];
    wire.#socket.write(`${request.join('\r\n')}\r\n\r\n`);
    if (await new Promise<boolean>((resolve) => (wire.#admit = resolve))) return wire;
    throw new Error(`${address} turned a socket down`);
  }

  on(event: string, listener: (...args: never[]) => void): void {
    this.#listeners.set(event, listener);
  }

  emit(...message: [event: string, ...args: unknown[]]): void {
    this.#send(`42${this.#prefix}${JSON.stringify(message)}`);
  }

  /** Gives the server's answer, or nothing if the link ends first. */
  request<Answer>(event: string, payload: unknown): Promise<Answer | undefined> {
    if (this.#socket.destroyed) return Promise.resolve(undefined);
    const id = ++this.#lastId;
    this.#send(`42${this.#prefix}${id}${JSON.stringify([event, payload])}`);
    return new Promise((resolve) => this.#waiting.set(id, resolve as (answer: unknown) => void));
  }

  close(): void {
    this.#socket.destroy();
  }

  #send(packet: string): void {
    this.#socket.write(makeFrame(packet));
  }

  #read(length: number): true {
    let bytes = INBOX.subarray(0, length);
    if (this.#unread.length > 0) bytes = Buffer.concat([this.#unread, bytes]);
    if (!this.#upgraded) bytes = this.#skipHeaders(bytes);
    const read = this.#upgraded ? readFrames(bytes, this.#receive) : 0;
    this.#unread = read === bytes.length ? NOTHING : Buffer.from(bytes.subarray(read));
    return true;
  }

  #skipHeaders<Bytes extends Buffer>(bytes: Bytes): Bytes {
    const end = bytes.indexOf('\r\n\r\n');
    if (end === -1) return bytes;
    this.#upgraded = bytes.toString('latin1', 0, end).startsWith('HTTP/1.1 101');
    if (!this.#upgraded) this.close();
    return bytes.subarray(end + 4) as Bytes;
  }

  readonly #receive = (packet = ''): void => {
    const body = packet.indexOf('[');
    if (packet.startsWith('43')) {
      const id = Number(packet.slice(2 + this.#prefix.length, body));
      this.#waiting.get(id)?.((JSON.parse(packet.slice(body)) as unknown[])[0]);
      this.#waiting.delete(id);
    } else if (packet.startsWith('42')) {
      const listener = this.#listeners.get(packet.slice(body + 2, packet.indexOf('"', body + 2)));
      listener?.(...(JSON.parse(packet.slice(body)) as never[]).slice(1));
    } else if (packet === '2') this.#send('3');
    else if (packet.startsWith('0')) this.#send(`40${this.#prefix}`);
    else if (packet.startsWith('40')) this.#admit(true);
    else this.close();
  };
}
