import { LIMITS } from '@under-par/protocol';
import { LRUCache } from 'lru-cache';

/** About 150 pictures. */
const MOST_BYTES = 16 * 1024 * 1024;

/**
 * Draws one picture at a time, and keeps the latest. They are kept by all that they show, and not
 * by their address, so one is never out of date and a new address does not have it drawn again.
 */
export class PictureCache {
  readonly #kept = new LRUCache<string, ArrayBuffer>({
    maxSize: MOST_BYTES,
    sizeCalculation: (png, scene) => png.byteLength + scene.length,
  });
  readonly #waiting = new Map<string, Promise<ArrayBuffer>>();

  constructor(private readonly draw: (scene: string) => Promise<ArrayBuffer>) {}

  /** Gives nothing if too many are waiting to be drawn. */
  async get(scene: string): Promise<ArrayBuffer | undefined> {
    const found = this.#kept.get(scene) ?? this.#waiting.get(scene);
    if (found) return found;
    if (this.#waiting.size >= LIMITS.picturesWaiting) return undefined;
    const drawing = Promise.allSettled(this.#waiting.values())
      .then(() => this.draw(scene))
      .finally(() => this.#waiting.delete(scene));
    this.#waiting.set(scene, drawing);
    const png = await drawing;
    this.#kept.set(scene, png);
    return png;
  }
}
