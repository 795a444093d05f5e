// Gives Python localStorage. Where storage is blocked every call throws, and Python catches that.
export const storageGet = (key) => localStorage.getItem(key) ?? undefined;
export const storageSet = (key, value) => localStorage.setItem(key, value);
export const storageRemove = (key) => localStorage.removeItem(key);
export const storageKeys = () => JSON.stringify(Object.keys(localStorage));

export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
