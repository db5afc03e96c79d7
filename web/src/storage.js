// Keeps files in localStorage.

import { hasGivenUp } from "./tabs.js";

/** Browsers can give all local files one store, so every key starts with this. */
let prefix = "";

/**
 * Chooses the store, and returns the start of its keys.
 * @param {string} name
 */
export function openStore(name) {
  prefix = `spincade:${name}:`;
  return prefix;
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

/** @param {(store: Storage) => void} change */
function changeStore(change) {
  if (hasGivenUp()) throw "another tab has taken over";
  withStore(change);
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
  changeStore((store) => store.setItem(prefix + path, text));
}

/** @param {string} path */
export function removeItem(path) {
  changeStore((store) => store.removeItem(prefix + path));
}

export function itemPaths() {
  const keys = withStore((store) => Object.keys(store));
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
