// Starts the program, and runs the page's event loop. The games are all in the Rust program.

import * as display from "./display.js";
import { element, isFramed, onClick, showCover } from "./dom.js";
import * as files from "./files.js";
import { BACK_KEY, listen, requestPaste, setFocus, showLicences } from "./input.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as tabs from "./tabs.js";

/** A wake-up that is due within this many milliseconds is an animation's next frame. */
const FRAME_TIME = 20;

const TOO_OLD =
  "This browser is too old for Spincade. Open this page in a recent Chrome, Edge, Firefox or Safari.";

let hasCrashed = false;
const hasStopped = () => hasCrashed || tabs.hasGivenUp();

/** @param {string} cause */
function crash(cause) {
  if (hasCrashed) return;
  hasCrashed = true;
  tabs.giveUp();
  showCover(
    `Spincade has stopped because of a fault in the program. What was saved is safe. ` +
      `Reload the page to carry on. (${cause})`,
  );
}

/**
 * Says that another tab has taken over, and offers to play here again.
 * @param {Page | undefined} page It is undefined if the program had not started yet.
 */
function showTakeOver(page) {
  if (hasCrashed) return;
  sound.stopSounds();
  showCover("Spincade was opened in another tab or window, so it has stopped here.");
  const offer = (/** @type {string} */ id, /** @type {() => void} */ action) => {
    const button = element(id, HTMLButtonElement);
    button.addEventListener("click", action);
    button.hidden = false;
    button.focus();
  };
  offer("play-here", () => location.reload());
  if (page?.has_unsaved_work()) offer("save-work", () => page.export_unsaved_work());
}

/** Today's local date, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
}

/** Unpacks and compiles the program, and loads the fonts that it carries. */
async function loadProgram() {
  const text = atob(element("program", HTMLElement).textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await wasm_bindgen({ module_or_path: new Response(stream, { headers }) });
  for (const weight of ["normal", "bold"]) {
    const font = new FontFace("Spincade Mono", wasm_bindgen.font(weight === "bold").slice(), {
      weight,
    });
    document.fonts.add(await font.load());
  }
}

/** @param {Page} page */
function run(page) {
  let [animationFrame, timer] = [0, 0];

  /**
   * Calls the program. Only its own errors stop the game, and not those of another script.
   * @template T
   * @param {(page: Page) => T} action
   */
  function call(action) {
    try {
      return action(page);
    } catch (error) {
      crash(String(error));
      return undefined;
    }
  }

  /** Draws a frame, and asks to be called again only if the program is waiting for a time. */
  function draw() {
    cancelAnimationFrame(animationFrame);
    clearTimeout(timer);
    if (hasStopped()) return;
    const wake = call((page) => page.draw());
    if (wake === undefined) return;
    if (wake <= FRAME_TIME) animationFrame = requestAnimationFrame(draw);
    else timer = window.setTimeout(draw, wake);
  }

  /** @type {import("./input.js").Send} */
  function send(input) {
    if (hasStopped()) return;
    call(input);
    // At once, because a file chooser or an on-screen keyboard opens only during a user's event.
    draw();
    // One entry in the history stands for all the screens that Back can leave.
    if (!hasCrashed && !history.state && page.can_go_back()) history.pushState("inside", "");
  }

  function resize() {
    const { columns, rows, cell, spinScale, control, isTouch } = display.fit();
    send(() => {
      page.set_pointer(control.columns, control.rows, isTouch);
      page.resize(columns, rows, cell.width, cell.height, spinScale);
    });
  }

  addEventListener("resize", resize);
  display.touchScreen.addEventListener("change", resize);
  const address = location.href;
  addEventListener("popstate", () => {
    if (history.state || location.href !== address) return;
    if (page.can_go_back()) send(() => page.press("Escape"));
    else history.back();
  });
  addEventListener("beforeunload", (event) => {
    // Chrome before 119 needs the return value. iOS never asks, so the screen says "not saved" too.
    if (hasCrashed || !page.has_unsaved_work()) return;
    event.preventDefault();
    event.returnValue = true;
  });
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("fullscreenchange", () => {
    send(() => page.name_back_key(document.fullscreenElement ? BACK_KEY : undefined));
  });
  listen(send);
  resize();
}

/** Waits until the host asks for the answers, because their window may open on the projector. */
function warnOfAnswers() {
  const warning = element("spoiler", HTMLDialogElement);
  warning.showModal();
  // Esc also closes a dialog, but only the button may show the answers.
  warning.onclose = () => warning.showModal();
  return new Promise((resolve) =>
    onClick("show-answers", () => {
      warning.onclose = null;
      resolve(warning.close());
    }),
  );
}

/** @param {unknown} error Why the program could not be loaded. */
function loadingFailure(error) {
  if (!("DecompressionStream" in window && "WebAssembly" in window)) return TOO_OLD;
  if (/Content.Security.Policy|CSP|disallowed/i.test(String(error))) {
    return "This site does not allow WebAssembly, which Spincade needs. Ask whoever runs it.";
  }
  return error instanceof WebAssembly.CompileError
    ? TOO_OLD
    : `Spincade could not start. The file may be damaged, so download it again. (${error})`;
}

/** This page's address, unless it is a file or only this computer can reach it. */
function servedAddress() {
  const isLocal = /^(.*\.)?localhost$|^127\.|^\[::1\]$|^0\.0\.0\.0$/.test(location.hostname);
  const hasOwnList = Boolean(element("list", HTMLElement).textContent);
  const isServed = location.protocol.startsWith("http") && !isLocal && !hasOwnList;
  return isServed ? location.origin + location.pathname : undefined;
}

async function start() {
  const options = new URLSearchParams(location.hash.slice(1));
  const savedList = element("list", HTMLElement).textContent || undefined;
  const list = savedList ?? options.get("list") ?? undefined;
  const isForPupils = list !== undefined;
  const [seed, isHost] = [options.get("seed") || undefined, options.has("host") && !isForPupils];
  const isGuest = isHost || seed !== undefined;
  /** @type {Page | undefined} */
  let page;
  const prefix = storage.openStore(list, savedList === undefined);
  if (isGuest) tabs.watch(prefix);
  else tabs.takeOver(prefix, () => showTakeOver(page));
  await loadProgram();
  tabs.finishLoading();
  if (tabs.hasGivenUp()) return;

  if (isHost) await warnOfAnswers();
  const randomSeed = crypto.getRandomValues(new Uint32Array(2)).join("");
  const [isDaily, address, { languages }] = [options.has("daily"), servedAddress(), navigator];
  try {
    page = new wasm_bindgen.Page(
      JSON.stringify({ seed, randomSeed, isHost, isDaily, list, address, languages }),
    );
  } catch (error) {
    if (hasCrashed || !isForPupils || !(error instanceof Error)) throw error;
    addEventListener("hashchange", () => location.reload());
    return showCover(error.message);
  }
  run(page);
  if (isHost) document.title = "Spincade: answers";
  element("answers", HTMLElement).hidden = isGuest || isForPupils || isFramed;
  element("open-file", HTMLElement).hidden = isHost || isForPupils;
  element("cover", HTMLElement).hidden = !hasCrashed;
  performance.mark("first frame");
}

// The functions that the program calls. `src/tui/browser/host.rs` and `src/storage/browser.rs`
// declare them.
window.host = {
  ...display,
  ...files,
  ...sound,
  ...storage,
  ...tabs,
  requestPaste,
  setFocus,
  showLicences,
  crash,
  today,
  now: () => performance.now(),
};
start().catch((error) => hasCrashed || showCover(loadingFailure(error)));
