// The limit on nesting. Code that walks an input, such as `JSON.stringify`, recurses once a level.
import { LIMITS } from '@under-par/protocol';

export const TOO_DEEP = `JSON may be nested ${LIMITS.jsonDepth} deep`;

/** Stops at the first level too many, so that the text need not be parsed to be refused. */
export function isTextTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length && depth <= LIMITS.jsonDepth; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > LIMITS.jsonDepth;
}

/** The same for what socket.io has already parsed, which may hold binary data. */
export function isValueTooDeep(value: unknown, levelsLeft: number = LIMITS.jsonDepth): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  if (levelsLeft === 0) return true;
  return Object.values(value).some((inner) => isValueTooDeep(inner, levelsLeft - 1));
}
