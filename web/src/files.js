// Moves data out of the page: downloads, copies of the page, and the clipboard.

import { element, isFramed } from "./dom.js";

/** The page as it was loaded, before anything was drawn in it. */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
original.querySelector("#status")?.replaceChildren();
// This element marks the end of the file, and has not been parsed yet.
original.querySelector("body")?.append(Object.assign(document.createElement("div"), { id: "end" }));

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer> | string} content
 */
export function download(name, content) {
  // A frame that blocks a download does not say so.
  if (isFramed) throw "this page is inside another, so choose Open in its own tab";
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Downloads a copy of this page that holds one list.
 * @param {string} name
 * @param {string} list As a link has it. That is Base64, so no puzzle can be read as HTML.
 */
export function savePage(name, list) {
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  copy.querySelector("#list")?.replaceChildren(list);
  download(`${name}.html`, `<!doctype html>\n${copy.outerHTML}`);
}

export function chooseFile() {
  element("file-chooser", HTMLInputElement).click();
}

/**
 * Copies text or, if the browser refuses, shows it for the player to copy.
 * @param {string} text
 * @returns Whether it was copied.
 */
export function copyText(text) {
  // Unlike `navigator.clipboard`, this also works over plain HTTP, and asks for no permission.
  const setText = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", setText);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", setText);
  if (!isCopied) {
    element("copy-text", HTMLTextAreaElement).value = text;
    element("copy", HTMLDialogElement).showModal();
    element("copy-text", HTMLTextAreaElement).select();
  }
  return isCopied;
}
