// Lets only the newest tab of a store play. The tabs talk through a BroadcastChannel, because a page
// that is served over plain HTTP has no Web Locks. Nothing here polls.

/**
 * A tab says "claim" when it opens to play, and "stopped" when it gives up. A guest says "ask", and
 * the tab that plays answers "playing".
 * @typedef {{type: "claim", time: number} | {type: "stopped" | "ask" | "playing"}} Message
 */

/** The keys that only a playing tab writes. A guest can write lists too. */
const SAVED_GAME = /\/(profile\.json$|classes\/)/;

/** @type {BroadcastChannel | undefined} */
let channel;
/** A guest never plays for the store. A tab that has stopped stays so until it is reloaded. */
let role = /** @type {"guest" | "loading" | "playing" | "stopped"} */ ("guest");
let isAnotherTabPlaying = false;
let onStop = () => {};

const post = (/** @type {Message} */ message) => channel?.postMessage(message);

/**
 * @param {string} prefix
 * @param {(message: Message) => void} onMessage
 */
function openChannel(prefix, onMessage) {
  try {
    // With storage switched off, this throws or gives null, and there is nothing to compete for.
    if (localStorage) channel = new BroadcastChannel(prefix);
    channel?.addEventListener("message", ({ data }) => onMessage(data));
  } catch {}
}

/**
 * Keeps track of whether another tab plays, and never disturbs it.
 * @param {string} prefix The start of the store's keys.
 */
export function watch(prefix) {
  const ask = () => {
    isAnotherTabPlaying = false;
    post({ type: "ask" });
  };
  openChannel(prefix, ({ type }) => {
    // A tab may have stopped because another took over.
    if (type === "stopped") ask();
    else if (type !== "ask") isAnotherTabPlaying = true;
  });
  // A page in the back-forward cache hears nothing.
  addEventListener("pageshow", ({ persisted }) => persisted && ask());
  ask();
}

/**
 * Tells the other tabs to stop. Call it before loading the program, which gives them time to do so.
 * @param {string} prefix The start of the store's keys.
 * @param {() => void} whenStopped Called once, if this tab gives up the store.
 */
export function takeOver(prefix, whenStopped) {
  [role, onStop] = ["loading", whenStopped];
  // The fraction settles a tie.
  const time = Date.now() + Math.random();
  openChannel(prefix, (message) => {
    if (message.type === "ask" && ownsLock()) post({ type: "playing" });
    if (message.type !== "claim") return;
    // Times count only between tabs that load together, because a clock can be put back. The later
    // tab repeats its claim, which the other may have opened too late to hear.
    if (role === "loading" && message.time < time) post({ type: "claim", time });
    else giveUp();
  });
  // A tab of an older release makes no claim, and a message can be missed. What is saved while this
  // tab is loading does no harm, because it has not read the store yet.
  addEventListener("storage", ({ key }) => {
    if (role === "playing" && key?.startsWith(prefix) && SAVED_GAME.test(key)) giveUp();
  });
  // A page that comes back from the back-forward cache does not know what was saved meanwhile.
  addEventListener("pagehide", giveUp);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  post({ type: "claim", time });
}

/** Call this just before the program reads the store. */
export function finishLoading() {
  if (role === "loading") role = "playing";
}

/** Gives up the store for good, if this tab has it. */
export function giveUp() {
  if (!ownsLock()) return;
  role = "stopped";
  post({ type: "stopped" });
  onStop();
}

export const hasGivenUp = () => role === "stopped";

/** Whether this tab may save the profile. */
export const ownsLock = () => role === "loading" || role === "playing";

/** Whether any tab plays for this store. A tab that is killed cannot say that it has stopped. */
export const anyTabHasLock = () => ownsLock() || isAnotherTabPlaying;
