// A page translator replaces text nodes with its own, while React keeps the old ones. React then
// throws when it removes one or inserts before one, and writes new text into detached nodes. These
// patches make each of those calls succeed, and restore the sentence to be translated again. The
// translator's own calls involve only attached nodes, so they are not affected.
import { drawnChildren, drawnParent, isDrawnByReact } from './fibers';

export function tolerateTranslators(): void {
  /* eslint-disable @typescript-eslint/unbound-method -- Each is called with its node. */
  const { appendChild, insertBefore, removeChild } = Node.prototype;
  const nodeValue = Object.getOwnPropertyDescriptor(Node.prototype, 'nodeValue');
  /* eslint-enable @typescript-eslint/unbound-method */

  Object.assign(Node.prototype, {
    removeChild(this: Node, child: ChildNode): Node {
      if (!isDisplaced(child, this)) return removeChild.call(this, child);
      restoreSoon(this);
      child.remove();
      return child;
    },

    insertBefore(this: Node, node: Node, next: Node | null): Node {
      const isLost = next && isDisplaced(next, this);
      if (isLost || mayHaveStandIn(node, this)) restoreSoon(this);
      return insertBefore.call(this, node, isLost ? nextInPlace(next, this) : next);
    },

    appendChild(this: Node, node: Node): Node {
      if (mayHaveStandIn(node, this)) restoreSoon(this);
      return appendChild.call(this, node);
    },
  });

  Object.defineProperty(Node.prototype, 'nodeValue', {
    ...nodeValue,
    set(this: Node, text: string | null) {
      nodeValue?.set?.call(this, text);
      if (!this.isConnected) restoreSoon(drawnParent(this.getRootNode()));
    },
  });
}

function isDisplaced(node: Node, parent: Node): boolean {
  return node.parentNode !== parent && isDrawnByReact(node);
}

/** Text that React is moving may have left a translation behind. */
function mayHaveStandIn(node: Node, parent: Node): boolean {
  return node instanceof Text && parent.isConnected && isDisplaced(node, parent);
}

/** The first node after a displaced one that is still where React put it. */
function nextInPlace(displaced: Node, parent: Node): Node | null {
  const nodes: Node[] = drawnChildren(parent)?.map(([node]) => node) ?? [];
  return nodes.slice(nodes.indexOf(displaced)).find((node) => node.parentNode === parent) ?? null;
}

const waiting = new Set<Element>();

/** Puts an element's children back as React has them, after its commit and before the paint. */
function restoreSoon(parent: Node | undefined): void {
  if (!(parent instanceof Element) || waiting.has(parent)) return;
  waiting.add(parent);
  queueMicrotask(() => {
    waiting.delete(parent);
    restore(parent);
  });
}

/** Restores every child, because a translator merges, splits and reorders parts of a sentence. */
function restore(parent: Element): void {
  const drawn = drawnChildren(parent);
  if (!drawn) return;
  for (const child of Array.from(parent.childNodes)) {
    if (isTranslation(child)) child.remove();
  }
  // Moving an element resets its focus and animations, so those already in order stay put.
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

/** False for React's comment nodes, and for nodes that the app adds, such as an animated card. */
function isTranslation(node: Node): boolean {
  if (isDrawnByReact(node)) return false;
  return node instanceof Text || (node instanceof Element && node.matches('font, :has(font)'));
}
