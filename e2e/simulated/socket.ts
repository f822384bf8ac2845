import { randomBytes } from 'node:crypto';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

import type { EventRefusal } from '@under-par/protocol';

export const RETRY_MS = 700;

const NOTHING = Buffer.alloc(0);
/** Every socket reads into this, one at a time. */
const READ_BUFFER = Buffer.alloc(1 << 16);

interface SocketOptions {
  readonly headers?: Readonly<Record<string, string>>;
  readonly namespace?: string;
  readonly auth?: object | undefined;
}

/**
 * A socket.io connection over a real WebSocket. The generator shares its cores with the server, so
 * it speaks both protocols itself, and parses only the messages that someone listens for.
 */
export class LightSocket {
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

  private constructor(
    { hostname: host, port }: URL,
    namespace: string,
    private readonly auth: object | undefined,
  ) {
    this.#prefix = namespace && `/${namespace},`;
    const onread = { buffer: READ_BUFFER, callback: (length: number) => this.#read(length) };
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

  /** Throws if the server is down, or refuses the connection. */
  static async open(
    address: string,
    { headers = {}, namespace = '', auth }: SocketOptions = {},
  ): Promise<LightSocket> {
    const url = new URL(address);
    const socket = new LightSocket(url, namespace, auth);
    const request = [
      'GET /socket.io/?EIO=4&transport=websocket HTTP/1.1',
      `Host: ${url.host}`,
      ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
      'Connection: Upgrade',
      'Upgrade: websocket',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${randomBytes(16).toString('base64')}`,
    ];
    socket.#socket.write(`${request.join('\r\n')}\r\n\r\n`);
    if (await new Promise<boolean>((resolve) => (socket.#admit = resolve))) return socket;
    throw new Error(`${address} refused a socket`);
  }

  get bytesRead(): number {
    return this.#socket.bytesRead;
  }

  on(event: string, listener: (...args: never[]) => void): void {
    this.#listeners.set(event, listener);
  }

  emit(...message: [event: string, ...args: unknown[]]): void {
    this.#send(`42${this.#prefix}${JSON.stringify(message)}`);
  }

  /** Gives the server's answer, or nothing if the link ends first. `atOnce` gets it before any later event. */
  request<Answer>(
    event: string,
    payload: unknown,
    atOnce?: (answer: Answer) => void,
  ): Promise<Answer | undefined> {
    if (this.#socket.destroyed) return Promise.resolve(undefined);
    const id = ++this.#lastId;
    this.#send(`42${this.#prefix}${id}${JSON.stringify([event, payload])}`);
    return new Promise((resolve) => {
      this.#waiting.set(id, (answer) => {
        if (answer !== undefined) atOnce?.(answer as Answer);
        resolve(answer as Answer | undefined);
      });
    });
  }

  close(): void {
    this.#socket.destroy();
  }

  #send(packet: string): void {
    this.#socket.write(makeFrame(packet));
  }

  #read(length: number): true {
    let bytes = READ_BUFFER.subarray(0, length);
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
    else if (packet.startsWith('0'))
      this.#send(`40${this.#prefix}${this.auth ? JSON.stringify(this.auth) : ''}`);
    else if (packet.startsWith('40')) this.#admit(true);
    else this.close();
  };
}

/** Like a page's socket, it reconnects when the link ends, and repeats unanswered requests. */
export class ReconnectingSocket {
  /** The node that it last connected to. */
  url = '';
  #socket: LightSocket | undefined;
  #closed = false;

  /** It tries the nodes in turn. */
  constructor(
    private readonly urls: readonly string[],
    private readonly cookie: string,
  ) {}

  async keepOpen(onOpen: (socket: LightSocket) => void): Promise<void> {
    for (let turn = 0; ; turn++) {
      this.url = this.urls[turn % this.urls.length] ?? '';
      this.#socket = await LightSocket.open(this.url, { headers: { cookie: this.cookie } }).catch(
        () => undefined,
      );
      if (this.#closed) break;
      if (this.#socket) onOpen(this.#socket);
      await this.#socket?.closed;
      await pause();
    }
    this.close();
  }

  /** Gives the server's answer, however many tries that takes, unless the socket is closed. */
  async request<Answer extends { ok: true } | EventRefusal>(
    event: string,
    payload: object,
    onRetry?: () => void,
  ): Promise<Answer | undefined> {
    while (!this.#closed) {
      const answer = await this.#socket?.request<Answer>(event, payload);
      if (answer && (answer.ok || answer.code !== 'server-error')) return answer;
      onRetry?.();
      await pause();
    }
    return undefined;
  }

  close(): void {
    this.#closed = true;
    this.#socket?.close();
  }
}

function pause(): Promise<void> {
  return sleep(RETRY_MS * (0.5 + Math.random()));
}

// WebSocket frames (RFC 6455), as far as a client of short texts needs them.
const FINAL_TEXT = 0x81;
const MASKED = 0x80;
const TWO_BYTE_LENGTH = 126;

function makeFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const keyAt = length < TWO_BYTE_LENGTH ? 2 : 4;
  const frame = Buffer.allocUnsafe(keyAt + 4 + length);
  frame[0] = FINAL_TEXT;
  frame[1] = MASKED | Math.min(length, TWO_BYTE_LENGTH);
  if (length >= TWO_BYTE_LENGTH) frame.writeUInt16BE(length, 2);
  frame.writeUInt32BE(Math.floor(Math.random() * 2 ** 32), keyAt);
  frame.write(text, keyAt + 4);
  for (let at = 0; at < length; at++) {
    frame[keyAt + 4 + at] = frame.readUInt8(keyAt + 4 + at) ^ frame.readUInt8(keyAt + (at % 4));
  }
  return frame;
}

/**
 * Passes on the text of each whole frame, or nothing for one of another kind, such as a close.
 * Gives the number of bytes that it has read.
 */
function readFrames(bytes: Buffer, onText: (text: string | undefined) => void): number {
  let at = 0;
  while (at + 2 <= bytes.length) {
    const mark = bytes.readUInt8(at + 1);
    const start = at + (mark < TWO_BYTE_LENGTH ? 2 : mark === TWO_BYTE_LENGTH ? 4 : 10);
    if (start > bytes.length) break;
    const length =
      mark < TWO_BYTE_LENGTH
        ? mark
        : mark === TWO_BYTE_LENGTH
          ? bytes.readUInt16BE(start - 2)
          : bytes.readUInt32BE(start - 4);
    if (start + length > bytes.length) break;
    onText(bytes[at] === FINAL_TEXT ? bytes.toString('utf8', start, start + length) : undefined);
    at = start + length;
  }
  return at;
}
