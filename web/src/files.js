// Moves data out of the page: downloads, copies of the page, and the clipboard.

import { element } from "./dom.js";

/** The page as it was loaded, before anything was drawn in it. */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer> | string} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Downloads a copy of this page that holds one list, and has a store of its own.
 * @param {string} name
 * @param {string} list In Base64, so that no puzzle can be read as HTML.
 * @param {boolean} isClassroom Whether the copy keeps the classroom switch on for good.
 */
export function savePage(name, list, isClassroom) {
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  const holder = /** @type {HTMLElement} */ (copy.querySelector("#list"));
  holder.textContent = list;
  holder.dataset.name = name;
  if (isClassroom) holder.dataset.classroom = "on";
  holder.dataset.store = `page-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  download(`${name}.html`, `<!doctype html>\n${copy.outerHTML}`);
}

export function chooseFile() {
  element("file-chooser", HTMLInputElement).click();
}

/** @param {string} text */
export function copyText(text) {
  // Unlike `navigator.clipboard`, this also works over plain HTTP, and asks for no permission.
  const setText = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", setText);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", setText);
  if (!isCopied) void navigator.clipboard?.writeText(text);
}
