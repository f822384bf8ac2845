import { drawnChildren, isDrawnByReact } from './fibers';

const waiting = new Set<Element>();

/** Puts an element's children back as React has them, after its commit and before the paint. */
export function restoreSoon(parent: Node | undefined): void {
  if (!(parent instanceof Element) || waiting.has(parent)) return;
  waiting.add(parent);
  queueMicrotask(() => {
    waiting.delete(parent);
    restore(parent);
  });
}

/** All of them, because a translator merges, splits and reorders the parts of a sentence. */
function restore(parent: Element): void {
  const drawn = drawnChildren(parent);
  if (!drawn) return;
  for (const child of Array.from(parent.childNodes)) {
    if (isTranslation(child)) child.remove();
  }
  // Moving an element costs it its focus and its animations, so one that is in order stays.
  const own = new Set(drawn.map(([node]) => node));
  const inPlace = new Set(Array.from(parent.childNodes).filter((child) => own.has(child)));
  for (const [node, text] of drawn) {
    if (node instanceof Text && text !== undefined && node.data !== text) node.data = text;
    const [next] = inPlace;
    if (!next) parent.append(node);
    else if (next !== node) next.before(node);
    inPlace.delete(node);
  }
}

/** Not React's comments, nor what the page added by itself, such as a card in flight. */
function isTranslation(node: Node): boolean {
  if (isDrawnByReact(node)) return false;
  return node instanceof Text || (node instanceof Element && node.matches('font, :has(font)'));
}
