/** Runs once the next frame has been drawn. A hidden tab draws none until it is shown. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
