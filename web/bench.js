// Measures the page in headless Chromium: the time to its first frame, and each spin's frame rate.

import { Visitor, launch } from "./tests/tab.js";

const ROUNDS = 3;
/** Frames are counted for this many milliseconds, while everything is still turning. */
const MEASURED_TIME = 1250;
/** The keys that lead from the menu to each spin. */
const SPINS = {
  "Wheel of Fortune, Classic": "1 Enter",
  "Wheel of Fortune, show": "s",
  "Recursion wheel": "2 End",
  Slots: "3",
  Roulette: "4",
};

const median = (/** @type {number[]} */ values) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Runs in the page: presses Space, and counts the frames that follow. @param {number} time */
async function countFrames(time) {
  const keyboard = /** @type {HTMLInputElement} */ (document.getElementById("keyboard"));
  keyboard.value = " ";
  keyboard.dispatchEvent(new InputEvent("input"));
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; now - start < time; frames++) now = await new Promise(requestAnimationFrame);
  return (frames * 1000) / (now - start);
}

const browser = await launch();
const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
for (const { slowdown, ...device } of [
  { viewport: { width: 1366, height: 768 }, slowdown: 1 },
  { viewport: { width: 1920, height: 1080 }, slowdown: 1 },
  { viewport: { width: 390, height: 664 }, ...PHONE, slowdown: 4 },
]) {
  console.log(`${device.viewport.width}x${device.viewport.height}, slowed ${slowdown} times`);
  const startTimes = [];
  for (const [name, keys] of Object.entries(SPINS)) {
    const rates = [];
    for (let round = 0; round < ROUNDS; round++) {
      const visitor = new Visitor(await browser.newContext(device));
      const tab = await visitor.open(`#seed=${round}`);
      startTimes.push(
        await tab.page.evaluate(
          () => performance.getEntriesByName("first frame")[0]?.startTime ?? NaN,
        ),
      );
      await tab.press(keys);
      const devtools = await visitor.context.newCDPSession(tab.page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await tab.page.waitForTimeout(1000);
      rates.push(await tab.page.evaluate(countFrames, MEASURED_TIME));
      await visitor.leave();
    }
    console.log(`  ${name}: ${median(rates).toFixed(0)} frames a second`);
  }
  console.log(`  First frame: ${median(startTimes).toFixed(0)} ms`);
}
await browser.close();
