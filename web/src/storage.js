// Keeps files in localStorage.

import { hasGivenUp } from "./tabs.js";

/** Browsers can give all local files one store, so every key starts with this. */
let prefix = "";

/** The start of the keys of a store that was opened from a link. */
const LINK_PREFIX = "spincade:link-";

/**
 * Chooses the store, and returns the start of its keys. A pupil's list has a store of its own.
 * @param {string | undefined} list
 * @param {boolean} isFromLink
 */
export function openStore(list, isFromLink) {
  const start = isFromLink ? LINK_PREFIX : "spincade:page-";
  prefix = list === undefined ? "spincade:arcade:" : `${start}${hash(list)}:`;
  return prefix;
}

/** FNV-1a of 64 bits. It must never change, or a link would lose its store. @param {string} text */
function hash(text) {
  let value = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    value = BigInt.asUintN(64, (value ^ BigInt(byte)) * 0x100000001b3n);
  }
  return value.toString(16);
}

/**
 * Removes the store of one other link, and returns whether there was one. Anyone can send a link,
 * so these stores must give way to the teacher's own lists.
 * @param {Storage} store
 */
function removeALinkStore(store) {
  const keys = Object.keys(store);
  const first = keys.find((key) => key.startsWith(LINK_PREFIX) && !key.startsWith(prefix));
  const itsPrefix = first?.slice(0, first.indexOf(":", LINK_PREFIX.length) + 1);
  for (const key of keys) if (itsPrefix && key.startsWith(itsPrefix)) store.removeItem(key);
  return Boolean(itsPrefix);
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
  changeStore(function write(store) {
    try {
      store.setItem(prefix + path, text);
    } catch (error) {
      if (!removeALinkStore(store)) throw error;
      write(store);
    }
  });
}

/** @param {string} path */
export function removeItem(path) {
  changeStore((store) => store.removeItem(prefix + path));
}

export function itemPaths() {
  const keys = withStore((store) => Object.keys(store));
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}
