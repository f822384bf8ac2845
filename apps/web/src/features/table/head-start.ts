// Redrawing the table takes a slow phone more than a frame. So a touch first starts an animation,
// which the browser runs on another thread, and takes effect once that is on the screen.
import { afterFrame, AfterFrameQueue } from '@/ui/after-frame';

const waiting = new AfterFrameQueue(afterFrame);

/** Does the work once the animation has begun to show, or at once if there is none. */
export function giveHeadStart(animation: Animation | undefined, work: () => void): void {
  if (animation) waiting.add(work);
  else work();
}

/** Does any waiting work before further input is handled, and before the tab is hidden. */
export function keepInputInOrder(signal: AbortSignal): void {
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'visibilitychange']) {
    addEventListener(type, () => waiting.flush(), { signal, capture: true });
  }
}
