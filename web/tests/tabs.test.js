// Several tabs of one browser: the newest plays, and the others keep off the store.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { PAGE, PROFILE, launchForTests, playSlots, savedPlays } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */
/** @typedef {import("./tab.js").Visitor} Visitor */

/** A message between tabs has arrived after this many milliseconds, if one was sent. */
const SETTLING_TIME = 1000;
const FILE = pathToFileURL(PAGE);

const server = createServer((request, response) => {
  response.setHeader("Content-Type", "text/html");
  const elsewhere = '<link rel="icon" href="data:,">Another page';
  response.end(request.url === "/" ? readFileSync(PAGE) : elsewhere);
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
// A browser counts 127.0.0.1 as secure, so the server is reached by a made-up name.
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const SITE = new URL(`http://school.test:${port}/`);

const { visit } = await launchForTests({
  args: ["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"],
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
});

const button = (/** @type {Tab} */ tab, /** @type {string} */ name) =>
  tab.page.getByRole("button", { name });
const isCovered = (/** @type {Tab} */ tab) => tab.page.locator("#cover").isVisible();
const stops = (/** @type {Tab} */ tab) => button(tab, "Play here").waitFor();
const starts = (/** @type {Tab} */ tab) => tab.page.locator("#cover").waitFor({ state: "hidden" });

/** Asserts that the tabs still play, once any message has arrived. @param {Tab[]} tabs */
async function keepPlaying(...tabs) {
  await sleep(SETTLING_TIME);
  for (const tab of tabs) assert.equal(await isCovered(tab), false);
}

/**
 * @param {Visitor} visitor
 * @param {URL} address
 */
async function openAnswers(visitor, address) {
  const host = await visitor.newTab();
  await host.page.goto(`${address}#host`);
  await button(host, "Show the answers").click();
  await starts(host);
  return host;
}

/**
 * Waits until the answers window says "live" or does not, and asserts that it stays so.
 * @param {Tab} host
 * @param {boolean} isLive
 */
async function showsLive(host, isLive) {
  const header = host.page.locator("#rows div").first().filter({ hasText: "live" });
  await header.waitFor({ state: isLive ? "attached" : "detached" });
  await sleep(SETTLING_TIME);
  assert.equal(await header.count(), Number(isLive));
}

for (const [place, address] of Object.entries({ "from a file": FILE, "over plain HTTP": SITE })) {
  /** @type {(name: string, body: (visitor: Visitor) => Promise<void>) => void} */
  const visitThere = (name, body) =>
    visit(`${place}, ${name}`, (visitor) => {
      if (address === SITE) visitor.site = SITE.href;
      return body(visitor);
    });

  visitThere("the newest tab plays, and Play here rereads the store", async (visitor) => {
    const first = await visitor.open("", address);
    assert.equal(await first.page.evaluate(() => isSecureContext), address === FILE);
    await playSlots(first);
    const second = await visitor.open("", address);
    await stops(first);
    assert.match(await first.page.locator("#status").innerText(), /another tab/);
    assert.ok(await button(first, "Save the unsaved work as a backup").isHidden());
    await playSlots(second);
    assert.doesNotMatch(await second.text(), /guest|not saved/);
    assert.equal(await savedPlays(second), 2);

    await button(first, "Play here").click();
    await stops(second);
    await starts(first);
    await playSlots(first);
    assert.equal(await savedPlays(first), 3);
  });

  visitThere("the answers window is live exactly while a tab plays", async (visitor) => {
    const host = await openAnswers(visitor, address);
    await visitor.open("#seed=party", address);
    await showsLive(host, false);
    const first = await visitor.open("", address);
    await showsLive(host, true);
    const second = await visitor.open("", address);
    await showsLive(host, true);
    await second.page.close();
    await showsLive(host, false);
    await button(first, "Play here").click();
    await showsLive(host, true);
    await showsLive(await openAnswers(visitor, address), true);
  });

  visitThere("of tabs that open together, exactly one plays", async (visitor) => {
    const tabs = await Promise.all([1, 2, 3].map(() => visitor.newTab()));
    await Promise.all(tabs.map((tab) => tab.page.goto(address.href)));
    await Promise.all(
      tabs.map((tab) => tab.page.getByText("Loading…").waitFor({ state: "hidden" })),
    );
    await sleep(SETTLING_TIME);
    assert.deepEqual((await Promise.all(tabs.map(isCovered))).toSorted(), [false, true, true]);
  });
}

visit("the old tab's clock stops, it takes no input, and it writes nothing", async (visitor) => {
  const old = await visitor.open();
  // A show opens with a toss-up, whose clock turns a letter and saves, again and again.
  await old.press("1 ArrowDown ArrowDown ArrowRight ArrowUp ArrowUp Enter");
  await old.button("Start").waitFor();
  await old.press("Space");
  await old.sees("Buzz");
  const atStart = (await old.stored())[PROFILE];
  await old.page.waitForFunction(({ key, text }) => localStorage[key] !== text, {
    key: PROFILE,
    text: atStart,
  });

  const newest = await visitor.open();
  await stops(old);
  const state = () => Promise.all([old.text(), old.spoken(), old.stored()]);
  const before = await state();
  await old.page.mouse.click(5, 5);
  await old.press("1 x Escape");
  await old.drop("birds.txt", "Grey heron");
  await sleep(3 * SETTLING_TIME);
  for (const change of ["writeItem", "removeItem"]) {
    const attempt = old.page.evaluate(
      (name) => Reflect.get(window.host, name)("browser storage/profile.json", "{}"),
      change,
    );
    await assert.rejects(attempt, /another tab has taken over/);
  }
  assert.deepEqual(await state(), before);

  // The keyboard still reaches the button, after the click beside it.
  await old.page.keyboard.press("Tab");
  await old.page.keyboard.press("Enter");
  await stops(newest);
});

visit("a new tab does not offer the daily puzzle anew", async (visitor) => {
  await visitor.context.clock.setFixedTime(new Date(2025, 2, 1, 12));
  const first = await visitor.open();
  await first.press("d 2 a Enter 2 b Enter");
  const second = await visitor.open();
  await second.press("d 2 c Enter 2 d Enter 2 e Enter");
  assert.match(await second.spoken(), /The puzzle was/);
  const third = await visitor.open();
  await third.press("d");
  await third.sees("Streak");
  assert.doesNotMatch(await third.spoken(), /would you like/);
});

visit("a new tab takes over even if the clock has been put back", async (visitor) => {
  const first = await visitor.open();
  await visitor.context.clock.setFixedTime(new Date(2020, 0, 1));
  const second = await visitor.open();
  await stops(first);
  await keepPlaying(second);
});

visit("a tab stops when one that made no claim saves the profile or a class", async (visitor) => {
  const other = await visitor.open("#seed=party");
  const write = (/** @type {string} */ key) =>
    other.page.evaluate((name) => localStorage.setItem(name, localStorage[name] + " "), key);
  for (const key of [PROFILE, PROFILE.replace("profile", "classes/class-7A")]) {
    const tab = await visitor.open();
    await playSlots(tab);
    await write(PROFILE.replace("profile", "lists/birds"));
    await write(key.replace(":arcade:", ":page-1:"));
    await keepPlaying(tab);
    await write(key);
    await stops(tab);
  }
});

visit("the answers window and a seed neither take over nor stop", async (visitor) => {
  const first = await visitor.open();
  const guests = [await openAnswers(visitor, FILE), await visitor.open("#seed=party")];
  await playSlots(first);
  await keepPlaying(first, ...guests);
  const second = await visitor.open();
  await playSlots(second);
  await keepPlaying(second, ...guests);
  assert.equal(await savedPlays(second), 2);
});

visit("an open answers window sends no messages", async (visitor) => {
  const tab = await visitor.open();
  await showsLive(await openAnswers(visitor, FILE), true);
  const heard = await tab.page.evaluate(
    (time) =>
      new Promise((resolve) => {
        new BroadcastChannel("spincade:arcade:").onmessage = ({ data }) => resolve(data);
        setTimeout(resolve, time, "nothing");
      }),
    2 * SETTLING_TIME,
  );
  assert.equal(heard, "nothing");
});

visit("a saved page competes only with its own tabs", async (visitor) => {
  const teacher = await visitor.open();
  await teacher.press("e");
  await teacher.drop("birds.txt", "Tawny owl");
  await teacher.sees("See that no player is looking");
  await teacher.press("y Enter");
  const saved = await teacher.download("w");
  const pupil = await visitor.open("", saved);
  await keepPlaying(teacher, pupil);
  const secondPupil = await visitor.open("", saved);
  await stops(pupil);
  await teacher.reload();
  await keepPlaying(teacher, secondPupil);
  await teacher.page.close();
  await showsLive(await openAnswers(visitor, FILE), false);
});

visit("the old tab can still save a list that did not fit in the store", async (visitor) => {
  const old = await visitor.open();
  await old.press("e");
  await old.drop("birds.txt", "Tawny owl");
  await old.sees("See that no player is looking");
  await old.press("y Enter");
  await old.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await old.press("a w r e n Enter");
  await old.sees("Not saved");

  await visitor.open();
  const [download] = await Promise.all([
    old.page.waitForEvent("download"),
    button(old, "Save the unsaved work as a backup").click(),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /Tawny owl[^]*wren/);
});

visit("with the store switched off, tabs have nothing to compete for", async (visitor) => {
  await visitor.context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await keepPlaying(await visitor.open(), await visitor.open());
});

visit("a tab that has crashed is not live, and keeps its message", async (visitor) => {
  const tab = await visitor.open();
  const host = await openAnswers(visitor, FILE);
  await tab.page.evaluate(() => Reflect.get(window.host, "crash")("a test"));
  await showsLive(host, false);
  await visitor.open();
  assert.match(await tab.page.locator("#status").innerText(), /a fault in the program/);
});

visit("a hidden page gives up the store, and reloads when it is shown again", async (visitor) => {
  const tab = await visitor.open();
  const host = await openAnswers(visitor, FILE);
  const fire = (/** @type {string} */ type) =>
    tab.page.evaluate(
      (name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })),
      type,
    );
  await fire("pagehide");
  await stops(tab);
  await showsLive(host, false);
  await Promise.all([tab.page.waitForEvent("load"), fire("pageshow")]);
  await starts(tab);
  await showsLive(host, true);
});

visit("going back to the page keeps what another tab saved meanwhile", async (visitor) => {
  visitor.site = SITE.href;
  const first = await visitor.open("", SITE);
  await playSlots(first);
  await first.page.goto(`${SITE}elsewhere`);
  const second = await visitor.open("", SITE);
  await playSlots(second);
  await first.page.goBack({ waitUntil: "commit" });
  await stops(second);
  await first.sees("Wheel of Fortune");
  await starts(first);
  await playSlots(first);
  assert.equal(await savedPlays(first), 3);
});
