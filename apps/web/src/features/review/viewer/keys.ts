import { isForControl } from '@/features/input/space';

import type { ReviewSession } from './session';

/** Adds a replay's keys to the table's. Returns a function that stops listening. */
export function listenToReviewKeys(session: ReviewSession): () => void {
  function commandOf(event: KeyboardEvent) {
    const { key, shiftKey, repeat } = event;
    const isWatching = !session.branch.store.get() && !session.lesson.store.get();
    if (key === 'Escape') return () => session.watch();
    // In a branch or a lesson, Space is left to the table, where it draws.
    if (key === ' ' && isWatching && !isForControl(event)) {
      return () => repeat || session.toggle();
    }
    const direction = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : undefined;
    if (direction && shiftKey) return () => session.seekCostly(direction);
    if (direction) return () => session.ask(direction > 0 ? 'redo' : 'undo');
    if (key === 'Home') return () => session.seek(0);
    return key === 'End' ? () => session.seek(Infinity) : undefined;
  }

  function keyDown(event: KeyboardEvent): void {
    // Without Num Lock the keypad sends arrows, and still plays columns.
    if (event.altKey || event.ctrlKey || event.metaKey || event.code.startsWith('Numpad')) return;
    if (document.querySelector('dialog[open]')) return;
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    command();
  }

  window.addEventListener('keydown', keyDown, { capture: true });
  return () => window.removeEventListener('keydown', keyDown, { capture: true });
}
