type Chore = () => void;

/** Work that follows from a move but does not show, put off until the move has been drawn. */
export class Chores {
  readonly #waiting = new Set<Chore>();

  constructor(private readonly afterFrame: (work: Chore) => void) {}

  /** They are done in order. One that is already waiting is done once. */
  add(chore: Chore): void {
    const first = this.#waiting.size === 0;
    this.#waiting.add(chore);
    if (first) this.afterFrame(() => this.finish());
  }

  finish(): void {
    const chores = [...this.#waiting];
    this.#waiting.clear();
    for (const chore of chores) chore();
  }
}
