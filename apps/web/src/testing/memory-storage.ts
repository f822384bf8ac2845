/** Web Storage in memory. */
export function memoryStorage(items: Record<string, string> = {}) {
  const storage = {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => void (items[key] = text),
    removeItem: (key: string) => void Reflect.deleteProperty(items, key),
  };
  return () => storage;
}
