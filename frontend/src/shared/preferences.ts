/** Choices that belong to this device. Kiosk browsers may refuse storage; then they last until a reload. */

type Key = "phone" | "sound" | "table" | `table-${string}` | `edition-${string}`;

const unsaved = new Map<string, string>();

export function preference(key: Key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`operation-${key}`);
  } catch {
    return null;
  }
}

export function setPreference(key: Key, value: string) {
  try {
    localStorage.setItem(`operation-${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}
