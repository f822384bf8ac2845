// A page translator swaps text nodes for nodes of its own, while React keeps the old ones. React
// then throws when it removes one or inserts before one, and writes new text where nobody sees it.
// Here each of those steps succeeds, and the sentence is put back for the translator to do again.
// A translator's own steps concern only nodes that are in place, so they pass straight through.
import { drawnChildren, drawnParent, isDrawnByReact } from './fibers';
import { restoreSoon } from './restore';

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
