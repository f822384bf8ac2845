// What React believes is on the page. It has no public way to ask, so this file, and no other,
// reads its private tree of fibers. tolerance.test.ts fails if an upgrade changes their shape.

interface Fiber {
  readonly tag: number;
  readonly return: Fiber | null;
  readonly child: Fiber | null;
  readonly sibling: Fiber | null;
  /** React keeps two versions of each fiber, of which one is current. This is the other. */
  readonly alternate: Fiber | null;
  readonly stateNode: unknown;
  readonly memoizedProps: unknown;
}

/** A node that React drew, and its text if it is a text node. */
export type Drawn = readonly [node: ChildNode, text?: string];

const PORTAL = 4;
const ELEMENT = 5;
const TEXT = 6;

function fiberOf(node: Node): Fiber | undefined {
  const key = Object.keys(node).find((name) => name.startsWith('__reactFiber$'));
  return key === undefined ? undefined : (Reflect.get(node, key) as Fiber);
}

export function isDrawnByReact(node: Node): boolean {
  return fiberOf(node) !== undefined;
}

/** The element that React put a node in, wherever the node is now. */
export function drawnParent(node: Node): Element | undefined {
  let fiber = fiberOf(node)?.return;
  while (fiber && !(fiber.stateNode instanceof Element)) fiber = fiber.return;
  return fiber?.stateNode as Element | undefined;
}

/** An element's children as of the last finished commit. None if React holds no nodes in it. */
export function drawnChildren(parent: Node): Drawn[] | undefined {
  const known = fiberOf(parent);
  const fiber = known && current(known);
  if (!fiber) return undefined;
  // React writes a lone text or raw markup straight into the element.
  const { children, dangerouslySetInnerHTML } = fiber.memoizedProps as Record<string, unknown>;
  const isLeaf =
    Boolean(dangerouslySetInnerHTML) || ['string', 'number', 'bigint'].includes(typeof children);
  return isLeaf ? undefined : drawnUnder(fiber);
}

function drawnUnder(parent: Fiber): Drawn[] {
  return childrenOf(parent).flatMap((fiber): Drawn[] => {
    const node = fiber.stateNode as ChildNode;
    if (fiber.tag === TEXT) return [[node, fiber.memoizedProps as string]];
    if (fiber.tag === ELEMENT) return [[node]];
    return fiber.tag === PORTAL ? [] : drawnUnder(fiber);
  });
}

/** Only the root knows which version is current, so the path is retraced from there. */
function current(fiber: Fiber): Fiber | undefined {
  // A removed fiber has no parent either, but its `stateNode` has no `current`.
  if (!fiber.return) return (fiber.stateNode as { current?: Fiber } | null)?.current;
  const parent = current(fiber.return);
  return parent && childrenOf(parent).find((one) => one === fiber || one === fiber.alternate);
}

function childrenOf(parent: Fiber): Fiber[] {
  const children: Fiber[] = [];
  for (let fiber = parent.child; fiber; fiber = fiber.sibling) children.push(fiber);
  return children;
}
