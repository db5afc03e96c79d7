// Finds the elements of page.html.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no element "${id}"`);
  return found;
}

/**
 * Covers the page with the title and a message, and puts the game out of reach.
 * @param {string} message
 */
export function showCover(message) {
  element("stage", HTMLElement).inert = true;
  element("status", HTMLElement).textContent = message;
  element("cover", HTMLElement).hidden = false;
}

/**
 * Handles a button's clicks. A form would not do, because a frame on another site may forbid forms.
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  element(id, HTMLButtonElement).addEventListener("click", action);
}

/** Whether the page is in a frame, which has a store of its own and may block downloads. */
export const isFramed = window.top !== window;
