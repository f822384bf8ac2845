import { RACE_TIMES, type RoomProgress } from '@under-par/protocol';

import { galleryChannel, plainChannel, roomChannel, type SocketServer } from './channels';

/** Above this rate the node is in a rush: sending each report at once would nearly fill a core. */
export const RUSH_REPORTS_A_SECOND = 1500;

/** Collects each racer's latest report, and sends a room's reports together after `holdMs`. */
class Digests {
  readonly #rooms = new Map<string, Map<string, RoomProgress>>();

  constructor(
    private readonly holdMs: number,
    private readonly send: (code: string, reports: RoomProgress[]) => void,
  ) {}

  has(code: string): boolean {
    return this.#rooms.has(code);
  }

  add(report: RoomProgress): void {
    (this.#rooms.get(report.code) ?? this.#begin(report.code)).set(report.playerId, report);
  }

  #begin(code: string): Map<string, RoomProgress> {
    const reports = new Map<string, RoomProgress>();
    this.#rooms.set(code, reports);
    setTimeout(() => {
      this.#rooms.delete(code);
      this.send(code, [...reports.values()]);
    }, this.holdMs).unref();
    return reports;
  }
}

/**
 * Sends progress to a race's room. Racers get each report at once, and spectators get digests.
 * In a rush all reports are batched, so that rivals' counts lag but answers to actions stay fast.
 */
export class ProgressFeed {
  readonly #forGallery = new Digests(RACE_TIMES.digestMs, (code, reports) => {
    this.io.to(galleryChannel(code)).emit('room:digest', reports);
  });
  readonly #inRush = new Digests(RACE_TIMES.rushDigestMs, (code, reports) => {
    const plain = plainChannel(code);
    this.io.to(roomChannel(code)).except(plain).emit('room:digest', reports);
    if (!this.#mayHaveSockets(plain)) return;
    for (const report of reports) this.io.to(plain).emit('room:progress', report);
  });
  #second = { endsAt: 0, reports: 0, followsRush: false };

  /** The only node knows every socket, so it can skip a channel that is empty. */
  constructor(
    private readonly io: SocketServer,
    private readonly isOnlyNode: boolean,
  ) {}

  tell(report: RoomProgress): void {
    const { code } = report;
    // While a room has reports held back, hold this one too, so that they arrive in order.
    if (this.#countForRush() || this.#inRush.has(code)) {
      this.#inRush.add(report);
      return;
    }
    const gallery = galleryChannel(code);
    this.io.to(roomChannel(code)).except(gallery).emit('room:progress', report);
    if (this.#mayHaveSockets(gallery)) this.#forGallery.add(report);
  }

  /** Counts a report, and says whether there is a rush. */
  #countForRush(): boolean {
    const now = performance.now();
    const { endsAt, reports } = this.#second;
    if (now >= endsAt) {
      const followsRush = reports > RUSH_REPORTS_A_SECOND && now < endsAt + 1000;
      this.#second = { endsAt: now + 1000, reports: 0, followsRush };
    }
    return ++this.#second.reports > RUSH_REPORTS_A_SECOND || this.#second.followsRush;
  }

  #mayHaveSockets(channel: string): boolean {
    return !this.isOnlyNode || this.io.sockets.adapter.rooms.has(channel);
  }
}
