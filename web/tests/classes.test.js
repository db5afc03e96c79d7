// A class keeps its words and its results in the browser's store.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PROJECT, launchForTests } from "./tab.js";

/** @typedef {import("./tab.js").Tab} Tab */

const { visit } = await launchForTests();

/** The whole store as the first release of the page left it. It is never edited. */
const OLD_STORE = readFileSync(join(PROJECT, "tests/fixtures/browser/store-1.json"), "utf8");

/**
 * Drops a list on the page, and accepts the import screen.
 * @param {Tab} tab
 * @param {string} name
 * @param {string} content
 */
async function importList(tab, name, content) {
  await tab.drop(name, content);
  await tab.sees("See that no player is looking");
  await tab.press("y Enter");
}

/** Fills the store with items of another page, but for `room` characters. @param {Tab} tab */
const fillStore = (tab, room = 0) =>
  tab.page.evaluate((characters) => {
    localStorage.setItem("room", "x".repeat(characters));
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(String(index), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
    localStorage.removeItem("room");
  }, room);

/** Gives 7A a German list and 8B a French one, both from `vocab.txt`. @param {Tab} tab */
async function addTwoClasses(tab) {
  await tab.press("1 ArrowDown 7 A Enter");
  await importList(tab, "vocab.txt", "der Hund");
  await tab.press("ArrowDown 8 B Enter");
  await importList(tab, "vocab.txt", "le chat\nle chien");
  await tab.sees("Update the list?");
  await tab.press("Enter");
  await tab.sees("8B now plays with the list");
}

/** Asserts from the menu that 7A is dealt its German word. @param {Tab} tab */
async function assertGermanIsDealt(tab) {
  await tab.press("1 ArrowDown 7 A Enter ArrowUp Enter");
  assert.match(await tab.spoken(), /Word 1: 3 blanks. Word 2: 4 blanks/);
}

visit("two classes keep their own lists of one name, also through a backup", async (visitor) => {
  const tab = await visitor.open();
  await addTwoClasses(tab);
  const backup = await tab.download("Escape o ArrowUp ArrowUp ArrowUp Enter");
  await tab.reload();
  await assertGermanIsDealt(tab);

  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  await tab.drop(backup);
  await tab.sees("2 lists");
  assert.match(await tab.download("y"), /before-restore-[\d-]+\.spincade$/);
  await tab.reload();
  await assertGermanIsDealt(tab);
});

visit("a restore that does not fit changes nothing", async (visitor) => {
  const tab = await visitor.open();
  await addTwoClasses(tab);
  const backup = await tab.download("Escape o ArrowUp ArrowUp ArrowUp Enter");
  await tab.press("Escape 1 ArrowUp ArrowUp ArrowUp ArrowUp Escape e ArrowDown ArrowDown x y");
  await fillStore(tab, 100);
  const before = await tab.stored();
  await tab.drop(backup);
  await tab.sees("Restore this backup?");
  await tab.press("y");
  await tab.sees("storage is full");
  assert.deepEqual(Object.keys(await tab.stored()).sort(), Object.keys(before).sort());
});

visit("a list that does not fit says so, and is saved once there is room", async (visitor) => {
  const tab = await visitor.open();
  await tab.press("1");
  await importList(tab, "long.txt", Array.from({ length: 99 }, (_, n) => `Newt ${n}`).join("\n"));
  await tab.press("ArrowDown 7 A Enter");
  await fillStore(tab);
  await importList(tab, "vocab.txt", "der Hund");
  await tab.sees("The list could not be stored: the browser's storage is full");
  await tab.press("Escape e ArrowDown ArrowDown x y");
  assert.doesNotMatch(await tab.text(), /not saved/);
  await tab.reload();
  await assertGermanIsDealt(tab);
});

visit("a tab that has been taken over can still export what it had not saved", async (visitor) => {
  const tab = await visitor.open();
  await fillStore(tab);
  await importList(tab, "vocab.txt", "der Hund");
  await tab.sees("not saved");
  await visitor.open();
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.page.click("#save-work"),
  ]);
  assert.match(readFileSync(await download.path(), "utf8"), /der Hund/);
});

visit("the store of the first release opens whole", async (visitor) => {
  const tab = await visitor.open();
  await tab.page.evaluate((json) => {
    for (const [key, text] of Object.entries(JSON.parse(json))) localStorage.setItem(key, text);
  }, OLD_STORE);
  await tab.reload();
  const copies = Object.keys(await tab.stored()).filter((key) => key.includes(":opened/"));
  assert.deepEqual(copies, ["spincade:arcade:opened/pale.toml"]);
  await tab.reload();
  await tab.sees("Continue with 7A");
  await tab.press("o");
  await tab.sees("Very pale");
  await tab.press("Escape p");
  await tab.sees("Race, 2 puzzles, 1 hard");
  await tab.press("Escape 1");
  for (const text of ["german", "2 hard words", "8 puzzles to draw from"]) await tab.sees(text);
  await tab.press("Enter y n");
  await tab.sees("Next puzzle");
  assert.match(await tab.spoken(), /der baum/i);
  const stored = Object.values(await tab.stored()).join("");
  for (const kept of ["No homework", "BANCAROTTA", "🦊🐻🐼", '"name":"party"']) {
    assert.ok(stored.includes(kept), kept);
  }
});
