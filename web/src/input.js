// Turns the browser's keyboard, pointer and file events into the program's input.

import { cellOf, cellUnder, moveToCell, rowHeight, touchScreen } from "./display.js";
import { element, isFramed, onClick } from "./dom.js";
import { chooseFile } from "./files.js";

/** Esc leaves full screen in every browser, so this key also means Back. */
export const BACK_KEY = "F8";
const FULL_SCREEN_KEY = "F9";
/** The keys without a character that the arcade uses. The browser keeps all others. */
const NAMED_KEY = /^(Enter|Escape|Tab|Backspace|Delete|Insert|Arrow.+|Home|End|Page.+|F[1-4])$/;
/** The mouse wheel moves one line for this many pixels. */
const WHEEL_STEP = 50;

/** An invisible text field. It has the focus, so that dead keys, AltGr and IMEs work as usual. */
const keyboard = element("keyboard", HTMLInputElement);
const screen = element("screen", HTMLElement);

/** @typedef {(input: (page: Page) => void) => void} Send Gives input to the program, and draws. */

/** @type {Send | undefined} */
let sendToProgram;

/** Reads the clipboard, for a player who has no keys to paste with. */
export async function requestPaste() {
  const text = await navigator.clipboard?.readText().catch(() => undefined);
  const refusal = "The browser gave no text. Copy your words, and paste them with your keyboard.";
  sendToProgram?.((page) => (text ? page.paste(text) : page.show_message(refusal)));
}

/** @param {Send} send */
export function listen(send) {
  sendToProgram = send;
  listenToKeyboard(send);
  listenToPointer(send);
  listenToFiles(send);
  element("toolbar", HTMLElement).addEventListener("click", focusKeyboard, true);
  onClick("full-screen", toggleFullScreen);
  onClick("open-file", chooseFile);
  onClick("answers", () =>
    window.open(new URL("#host", location.href), "_blank", "popup,noopener,width=1000,height=640"),
  );
  onClick("own-tab", () => window.open(location.href, "_blank", "noopener"));
  onClick("about", showLicences);
  for (const id of ["notices", "copy"]) {
    onClick(`close-${id}`, () => element(id, HTMLDialogElement).close());
  }
  element("own-tab", HTMLElement).hidden = !isFramed;
  element("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
  focusKeyboard();
}

export function showLicences() {
  element("notices", HTMLDialogElement).showModal();
}

/**
 * On a touch screen the field has the focus only while text is wanted, because it would bring up
 * the system's keyboard, and end full screen on an iPad.
 */
function focusKeyboard() {
  if (keyboard.inputMode === "text") keyboard.focus();
  else if (touchScreen.matches) keyboard.blur();
  else keyboard.focus({ preventScroll: true });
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
    if (document.activeElement === keyboard || touchScreen.matches) focusKeyboard();
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen?.();
}

/** @param {Send} send */
function listenToKeyboard(send) {
  addEventListener("keydown", (event) => {
    const isOnControl =
      event.target instanceof Element && event.target.closest("#toolbar, #cover, dialog");
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isLeaving = event.key === "Tab" && event.shiftKey;
    const isCovered = keyboard.closest("[inert]");
    if (isOnControl || isShortcut || isLeaving || isCovered || event.isComposing) return;
    // After text has been selected, or on a tablet with a keyboard, typing goes on in the game.
    if (event.key !== "Shift") keyboard.focus({ preventScroll: true });
    const key = event.key === BACK_KEY ? "Escape" : event.key;
    if (key === FULL_SCREEN_KEY) toggleFullScreen();
    else if (NAMED_KEY.test(key)) send((page) => page.press(key));
    else return;
    event.preventDefault();
  });

  // A phone's keyboard composes whole words, and may change them. The program gets each change at
  // once. Elsewhere a composition is a dead key or an IME's choice, and only its result counts.
  let sent = "";
  const sendTypedText = (/** @type {boolean} */ isComposing) => {
    if (isComposing && !touchScreen.matches) return;
    const [old, typed] = [[...sent], [...keyboard.value]];
    const changed = old.findIndex((character, index) => character !== typed[index]);
    const kept = changed < 0 ? old.length : changed;
    sent = isComposing ? keyboard.value : "";
    if (!isComposing) keyboard.value = "";
    send((page) => {
      old.slice(kept).forEach(() => page.press("Backspace"));
      page.type_text(typed.slice(kept).join(""));
    });
  };
  keyboard.addEventListener("compositionend", () => sendTypedText(false));
  keyboard.addEventListener("input", (event) =>
    sendTypedText(event instanceof InputEvent && event.isComposing),
  );
  keyboard.addEventListener("beforeinput", (event) => {
    if (event.inputType === "deleteContentBackward" && !keyboard.value)
      send((page) => page.press("Backspace"));
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    send((page) => page.paste(event.clipboardData?.getData("text/plain") ?? ""));
  });
}

/** @param {Send} send */
function listenToPointer(send) {
  const buttonOf = (/** @type {Event} */ event) =>
    event.target instanceof HTMLButtonElement ? event.target : undefined;
  const click = (/** @type {MouseEvent} */ event, /** @type {boolean} */ isRight) => {
    const button = buttonOf(event);
    if (!button && !getSelection()?.isCollapsed && event.detail < 2) return;
    event.preventDefault();
    // A screen reader's click has no place, and a finger's may have been moved onto the button.
    const [column, row] = button ? cellOf(button) : cellUnder(event);
    send((page) => page.click(column, row, isRight));
    focusKeyboard();
  };
  screen.addEventListener("click", (event) => click(event, false));
  screen.addEventListener("contextmenu", (event) => click(event, true));
  screen.addEventListener("mousedown", (event) => {
    // Neither a control nor a quick second click may select text, or take the focus.
    if (buttonOf(event) || event.detail > 1) event.preventDefault();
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
    if (event.pointerType === "touch") scroll(lastY - event.clientY, rowHeight() * 2);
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
