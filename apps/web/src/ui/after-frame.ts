/** Runs once the next frame has been drawn. A hidden tab draws none until it is shown. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

type Task = () => void;

/** Puts off invisible work, such as saving, until the next frame has been drawn. */
export class AfterFrameQueue {
  readonly #waiting = new Set<Task>();

  constructor(private readonly afterFrame: (work: Task) => void) {}

  /** Tasks run in order. Adding one that is already queued does nothing. */
  add(task: Task): void {
    const first = this.#waiting.size === 0;
    this.#waiting.add(task);
    if (first) this.afterFrame(() => this.flush());
  }

  flush(): void {
    const tasks = [...this.#waiting];
    this.#waiting.clear();
    for (const task of tasks) task();
  }
}
