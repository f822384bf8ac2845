import unhomoglyph from 'unhomoglyph';

/** Whether one name could be taken for another: by its letters, or by their shapes. */
export function readAlike(one: string, other: string): boolean {
  return compare(one, other) === 0 || compare(shapeOf(one), shapeOf(other)) === 0;
}

/** Ignores case, accents, spaces and punctuation. */
const { compare } = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** Cached, because a list compares every pair of its names each time it is drawn. */
const shapes = new Map<string, string>();
const MOST_SHAPES = 2000;

/** The UTS #39 skeleton, taken twice: a capital and its small letter can have different ones. */
function shapeOf(name: string): string {
  let shape = shapes.get(name);
  if (shape === undefined) {
    if (shapes.size === MOST_SHAPES) shapes.clear();
    shape = unhomoglyph(unhomoglyph(name.normalize('NFD')).toLowerCase());
    shapes.set(name, shape);
  }
  return shape;
}
