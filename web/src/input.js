// Turns the browser's keyboard, pointer and file events into the program's input.

import { cellUnder, moveToCell, rowHeight } from "./display.js";
import { element, isFramed, onClick } from "./dom.js";
import { chooseFile } from "./files.js";

/** Esc leaves full screen in every browser, so this key also means Back. */
export const BACK_KEY = "F8";
const FULL_SCREEN_KEY = "F9";
/** The keys without a character that the arcade uses. The browser keeps all others. */
const NAMED_KEY = /^(Enter|Escape|Tab|Backspace|Delete|Insert|Arrow.+|Home|End|Page.+|F[124])$/;
/** The mouse wheel moves one line for this many pixels. */
const WHEEL_STEP = 50;

/** An invisible text field. It has the focus, so that dead keys, AltGr and IMEs work as usual. */
const keyboard = element("keyboard", HTMLInputElement);
const screen = element("screen", HTMLElement);

/** @typedef {(input: (page: Page) => void) => void} Send Gives input to the program, and draws. */

/** @param {Send} send */
export function listen(send) {
  listenToKeyboard(send);
  listenToPointer(send);
  listenToFiles(send);
  element("toolbar", HTMLElement).addEventListener("click", () => keyboard.focus(), true);
  onClick("full-screen", toggleFullScreen);
  onClick("open-file", chooseFile);
  onClick("answers", () =>
    window.open(new URL("#host", location.href), "_blank", "popup,noopener,width=1000,height=640"),
  );
  onClick("own-tab", () => window.open(location.href, "_blank", "noopener"));
  onClick("about", () => element("notices", HTMLDialogElement).showModal());
  for (const id of ["notices", "copy"]) {
    onClick(`close-${id}`, () => element(id, HTMLDialogElement).close());
  }
  element("own-tab", HTMLElement).hidden = !isFramed;
  element("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
  keyboard.focus();
}

/**
 * Moves the text field to the focused cell, where a magnifier and an on-screen keyboard look for
 * it. That keyboard is up only while the program asks for text.
 * @param {number} column
 * @param {number} row
 * @param {boolean} wantsText
 */
export function setFocus(column, row, wantsText) {
  moveToCell(keyboard, column, row);
  const mode = wantsText ? "text" : "none";
  if (keyboard.inputMode !== mode) {
    keyboard.inputMode = mode;
    if (document.activeElement === keyboard) refocus();
  }
}

/** An on-screen keyboard reads the field's mode only when the field gains the focus. */
function refocus() {
  keyboard.blur();
  keyboard.focus({ preventScroll: keyboard.inputMode === "none" });
}

function toggleFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen?.();
}

/** @param {Send} send */
function listenToKeyboard(send) {
  addEventListener("keydown", (event) => {
    const isOnControl = event.target instanceof Element && event.target.closest("button, dialog");
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isLeaving = event.key === "Tab" && event.shiftKey;
    const isCovered = keyboard.closest("[inert]");
    if (isOnControl || isShortcut || isLeaving || isCovered || event.isComposing) return;
    // After text has been selected with the mouse, typing goes on in the game.
    if (event.key !== "Shift") keyboard.focus({ preventScroll: true });
    const key = event.key === BACK_KEY ? "Escape" : event.key;
    if (key === FULL_SCREEN_KEY) toggleFullScreen();
    else if (NAMED_KEY.test(key)) send((page) => page.press(key));
    else return;
    event.preventDefault();
  });

  const sendTypedText = () => {
    const text = keyboard.value;
    keyboard.value = "";
    if (text) send((page) => page.type_text(text));
  };
  keyboard.addEventListener("compositionend", sendTypedText);
  keyboard.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) sendTypedText();
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    send((page) => page.paste(event.clipboardData?.getData("text/plain") ?? ""));
  });
}

/** @param {Send} send */
function listenToPointer(send) {
  screen.addEventListener("click", (event) => {
    if (!getSelection()?.isCollapsed && event.detail < 2) return;
    send((page) => page.click(...cellUnder(event), false));
    refocus();
  });
  screen.addEventListener("mousedown", (event) => {
    // Quick clicks place chips and call letters. They must not select words.
    if (event.detail > 1) event.preventDefault();
  });
  screen.addEventListener("contextmenu", (event) => {
    if (!getSelection()?.isCollapsed) return;
    event.preventDefault();
    send((page) => page.click(...cellUnder(event), true));
  });

  // Scrolling, by the wheel or by a finger, is collected until it amounts to a line.
  let distance = 0;
  const scroll = (/** @type {number} */ pixels, /** @type {number} */ step) => {
    distance += pixels;
    if (Math.abs(distance) < step) return;
    const isDown = distance > 0;
    distance = 0;
    send((page) => page.scroll(isDown));
  };
  const onWheel = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey) scroll(event.deltaY, WHEEL_STEP);
  };
  screen.addEventListener("wheel", onWheel, { passive: true });
  let lastY = 0;
  screen.addEventListener("pointerdown", (event) => ([lastY, distance] = [event.clientY, 0]));
  screen.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") scroll(lastY - event.clientY, rowHeight());
    lastY = event.clientY;
  });
}

/** @param {Send} send */
function listenToFiles(send) {
  const open = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    // One byte past the limit is enough for the program to refuse the file as too large.
    const content = file.slice(0, wasm_bindgen.max_file_bytes() + 1);
    const bytes = await content.arrayBuffer().catch(() => undefined);
    send((page) => page.open_file(file.name, bytes && new Uint8Array(bytes)));
  };
  const chooser = element("file-chooser", HTMLInputElement);
  chooser.addEventListener("change", async () => {
    await open(chooser.files?.[0]);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
}
