// At a table, Space draws a card. The exception is a control that the player has just focused:
// Space presses it, until they play by another key, press Enter or click.

const PRESSED_BY_SPACE = 'button, summary, [type=checkbox], [type=radio]';

/** The control that the player has moved the focus to. */
let chosen: EventTarget | null = null;

/** Whether this press of Space is for the focused control, and not for the table. */
export function isForControl({ target }: KeyboardEvent): boolean {
  return target === chosen && target instanceof Element && target.matches(PRESSED_BY_SPACE);
}

export function returnSpaceToTable(): void {
  chosen = null;
}

/** Tracks whether the player moved the focus on purpose, until `signal` aborts. */
export function followFocus(signal: AbortSignal): void {
  /** What last had the focus, outside dialogs. */
  let last: Element | undefined;

  function focusIn({ target }: FocusEvent): void {
    if (!(target instanceof Element) || target.closest('dialog')) return;
    // The player did not choose a focus that came back from a dialog or from a removed button.
    chosen = target === last || last?.isConnected === false ? null : target;
    last = target;
  }

  function keyDown({ key }: KeyboardEvent): void {
    // Tab may leave the page and come back to the same control.
    if (key === 'Tab' && !document.querySelector('dialog[open]')) last = undefined;
    else if (key === 'Enter' || key.startsWith('Arrow')) returnSpaceToTable();
  }

  // Keep the focus off a clicked button, or it would show a ring at the next key press.
  function mouseDown(event: MouseEvent): void {
    if (!(event.target instanceof Element) || !event.target.closest('button:not(dialog *)')) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    last = undefined;
  }

  addEventListener('focusin', focusIn, { signal });
  addEventListener('keydown', keyDown, { signal, capture: true });
  addEventListener('mousedown', mouseDown, { signal });
  addEventListener('pointerup', returnSpaceToTable, { signal });
  // A click on a label moves the focus only after the pointer has lifted.
  addEventListener('click', ({ detail }) => detail > 0 && returnSpaceToTable(), { signal });
}
