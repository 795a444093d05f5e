// PyScript opens an IndexedDB database even when told to cache nothing, and cannot start where
// storage is blocked, as it may be in a frame. While it starts, it is given an empty one.
const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");

function succeeding(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = { getAllKeys: () => succeeding([]), clear: () => succeeding() };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export function hideDatabase() {
  const value = { open: () => succeeding(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
}

export function restoreDatabase() {
  delete globalThis.indexedDB;
  if (real) Object.defineProperty(globalThis, "indexedDB", real);
}
