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
