// Keeps files in localStorage, and makes sure that only one tab saves the profile.

/** The milliseconds before a second try for the lock. After a reload, the old page may have it. */
const RETRY_DELAY = 500;

/** Browsers can give all local files one store, so every key and the lock start with this. */
let prefix = "";
let hasLock = false;
let isLockHeld = true;
/** Whether another tab has saved the profile. That can happen only without Web Locks. */
let anotherTabSaved = false;

/**
 * Chooses the store, and takes its lock if `wantsLock` and no other tab has it.
 * @param {string} name
 * @param {boolean} wantsLock
 */
export async function openStore(name, wantsLock) {
  prefix = `spincade:${name}:`;
  if (!wantsLock) return;
  addEventListener("storage", ({ key }) => {
    anotherTabSaved ||= Boolean(key?.startsWith(prefix) && key.endsWith("/profile.json"));
  });
  hasLock = await tryToLock();
  if (!hasLock) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY));
    hasLock = await tryToLock();
  }
}

/**
 * Takes the lock until the tab closes, unless another tab has it.
 * @returns {Promise<boolean>}
 */
function tryToLock() {
  return new Promise((resolve) => {
    // A page that is served over plain HTTP has no Web Locks, and one with storage off is refused.
    if (!navigator.locks) return resolve(true);
    const holdIfGranted = (/** @type {Lock | null} */ lock) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks
      .request(prefix, { ifAvailable: true }, holdIfGranted)
      .catch(() => resolve(true));
  });
}

/** Whether this tab may save the profile. */
export function ownsLock() {
  return hasLock;
}

/** Whether any tab has the lock. The browser answers later, so this is its previous answer. */
export function anyTabHasLock() {
  navigator.locks?.query().then(
    ({ held }) => (isLockHeld = Boolean(held?.some(({ name }) => name === prefix))),
    () => (isLockHeld = false),
  );
  return isLockHeld;
}

/**
 * Runs `action` on the store, and throws the cause of a failure as a phrase for the player.
 * @template T
 * @param {(store: Storage) => T} action
 */
function withStore(action) {
  try {
    return action(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? "the browser's storage is full" : "the browser's storage is switched off";
  }
}

/** @param {string} path */
export function readItem(path) {
  return withStore((store) => store.getItem(prefix + path));
}

/**
 * Stores `text` whole, or throws and leaves the old text.
 * @param {string} path
 * @param {string} text
 */
export function writeItem(path, text) {
  if (anotherTabSaved) throw "another tab is saving this game";
  withStore((store) => store.setItem(prefix + path, text));
}

/** @param {string} path */
export function removeItem(path) {
  withStore((store) => store.removeItem(prefix + path));
}

export function itemPaths() {
  const keys = withStore((store) => Object.keys(store));
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
