/** Time spent playing. It is read off a clock that is passed in, and stands still when stopped. */
export class Stopwatch {
  #bankedMs = 0;
  #since: number | undefined;

  constructor(private readonly now: () => number) {}

  read(): number {
    return Math.round(this.#bankedMs + (this.#since === undefined ? 0 : this.now() - this.#since));
  }

  set(ms: number, running: boolean): void {
    this.#bankedMs = ms;
    this.#since = running ? this.now() : undefined;
  }
}
