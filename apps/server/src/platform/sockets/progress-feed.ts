import { RACE_TIMES, type RoomProgress } from '@under-par/protocol';

import { galleryChannel, plainChannel, roomChannel, type SocketServer } from './channels';

/** Telling rivals costs more than taking the action, and at this rate a core is nearly full. */
export const RUSH_REPORTS_A_SECOND = 1500;

/** Each racer's latest report, held by room for a time. */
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
 * Tells rooms how their racers stand: at once, but for the gallery. In a rush everyone gets digests,
 * so that the rivals' counts lag and the answers do not.
 */
export class ProgressFeed {
  readonly #forGallery = new Digests(RACE_TIMES.digestMs, (code, reports) => {
    this.io.to(galleryChannel(code)).emit('room:digest', reports);
  });
  readonly #inRush = new Digests(RACE_TIMES.rushDigestMs, (code, reports) => {
    const plain = plainChannel(code);
    this.io.to(roomChannel(code)).except(plain).emit('room:digest', reports);
    if (!this.#mayBeHeard(plain)) return;
    for (const report of reports) this.io.to(plain).emit('room:progress', report);
  });
  #second = { endsAt: 0, reports: 0, followsRush: false };

  /** A lone node sees every socket, so it need not speak to a channel that has none. */
  constructor(
    private readonly io: SocketServer,
    private readonly isLone: boolean,
  ) {}

  tell(report: RoomProgress): void {
    const { code } = report;
    // A report must not overtake one that is held.
    if (this.#countForRush() || this.#inRush.has(code)) {
      this.#inRush.add(report);
      return;
    }
    const gallery = galleryChannel(code);
    this.io.to(roomChannel(code)).except(gallery).emit('room:progress', report);
    if (this.#mayBeHeard(gallery)) this.#forGallery.add(report);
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

  #mayBeHeard(channel: string): boolean {
    return !this.isLone || this.io.sockets.adapter.rooms.has(channel);
  }
}
