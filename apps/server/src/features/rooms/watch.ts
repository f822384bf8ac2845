import type { RoomView, WatchInput } from '@under-par/protocol';

import {
  type ClientSocket,
  galleryChannel,
  patchChannel,
  plainChannel,
  roomChannel,
} from '../../platform/sockets/channels';
import { changedFields, sharedPatch } from './patch';
import { isExpected } from './presence';
import type { RoomKey } from './room';
import { type OwnView, ownView, type RoomSnapshot, type SharedView } from './view';

/** One socket's watch of one room. */
export class Watch {
  /** A page says whether it is away from the room. A program that does not say is never away. */
  away: boolean | undefined;
  #wantsDigests = false;
  #wantsPatches = false;
  #version = 0;
  /** What the socket was last sent, which its next patch builds on. */
  #sent: { readonly shared: SharedView; readonly own: OwnView } | undefined;

  constructor(
    readonly socket: ClientSocket,
    readonly key: RoomKey,
  ) {}

  /** Joins the channels that carry what the socket asks for. */
  async listen({ digest = false, patches = false }: WatchInput): Promise<void> {
    const { socket } = this;
    const { code } = this.key;
    this.#wantsDigests = digest;
    this.#wantsPatches = patches;
    await socket[digest ? 'leave' : 'join'](plainChannel(code));
    await socket[patches ? 'join' : 'leave'](patchChannel(code));
    await socket.join(roomChannel(code));
  }

  /** The whole view, to answer the socket with. */
  answer(snapshot: RoomSnapshot): { room: RoomView; version: number } {
    const own = ownView(snapshot, this.socket.data.playerId);
    const version = this.#noteSent(snapshot.shared, own);
    return { room: { ...snapshot.shared, ...own }, version };
  }

  sendPatch(snapshot: RoomSnapshot): void {
    const { socket } = this;
    const { code } = this.key;
    const { shared } = snapshot;
    const before = this.#sent;
    // The socket is being answered from this very read, or from a later one.
    if (!before || before.shared === shared) return;
    const own = ownView(snapshot, socket.data.playerId);
    // A new code is for members only, and only a tab itself can say that it is still on show.
    if (shared.code !== code || (!this.away && isExpected({ ...shared, ...own }))) {
      this.askToRead();
      return;
    }
    const patch = sharedPatch(before.shared, shared);
    const changes = { ...patch.changes, ...changedFields(before.own, own) };
    socket.emit('room:patch', { ...patch, changes, code, version: this.#noteSent(shared, own) });
  }

  askToRead(): void {
    this.socket.emit('room:changed', { code: this.key.code });
  }

  #noteSent(shared: SharedView, own: OwnView): number {
    this.#sent = this.#wantsPatches ? { shared, own } : undefined;
    const isSeated = shared.seats.some(({ playerId }) => playerId === own.callerId);
    const getsDigests = this.#wantsDigests && !isSeated;
    void this.socket[getsDigests ? 'join' : 'leave'](galleryChannel(this.key.code));
    return ++this.#version;
  }
}
