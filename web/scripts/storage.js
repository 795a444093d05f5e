// localStorage. Python catches what it throws; even naming it throws where it is blocked.
export const storageGet = (key) => localStorage.getItem(key) ?? undefined;
export const storageSet = (key, value) => localStorage.setItem(key, value);
export const storageRemove = (key) => localStorage.removeItem(key);
export const storageKeys = () => JSON.stringify(Object.keys(localStorage));

export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
