import { type FocusEventHandler, type RefObject, useEffect, useRef } from 'react';

/**
 * Sends the focus to the first column when the button that had it leaves the table, as "next deal"
 * does. Gives the handler that must hear of each focus on the table.
 */
export function useFocusRescue(table: RefObject<HTMLElement | null>): FocusEventHandler {
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement === document.body) {
      table.current?.querySelector<HTMLElement>('[data-move]')?.focus();
    }
  });
  // A dialog hands the focus back by itself.
  return ({ target }) => (focused.current = target.closest('dialog') ? null : target);
}
