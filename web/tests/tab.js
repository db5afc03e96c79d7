// Drives the built page in Chromium, as a player would.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = join(PROJECT, "target/web/spincade.html");
export const PROFILE = "spincade:arcade:browser storage/profile.json";
/** Two touches within this many milliseconds and this many CSS pixels may be a double tap. */
const [DOUBLE_TAP_TIME, NEAR] = [550, 60];

/**
 * Starts the browser that `CHROMIUM` names, or else the first Chromium or Chrome on the `PATH`.
 * @param {import("playwright-core").LaunchOptions} [options]
 */
export function launch(options) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
  return chromium.launch({ executablePath, ...options });
}

/**
 * Starts a browser for one file of tests, and closes it after them.
 * @param {import("playwright-core").LaunchOptions} [launchOptions]
 */
export async function launchForTests(launchOptions) {
  const browser = await launch(launchOptions);
  after(() => browser.close());

  /**
   * Declares a test that has a visitor of its own.
   * @param {string} name
   * @param {(visitor: Visitor) => Promise<void>} body
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  function visit(name, body, options) {
    test(name, async () => {
      const visitor = new Visitor(
        await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options }),
      );
      await visitor.context.addInitScript(fixSeed);
      await body(visitor).finally(() => visitor.leave());
    });
  }
  return { browser, visit };
}

/**
 * Fixes the random numbers that the page takes its seed from, so that a test gets the same deals
 * on every run. `#seed=` would make the visitor a guest, whose games are not saved.
 */
function fixSeed() {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(1) : draw(array));
}

/** Plays the slot machine once, and returns to the menu. @param {Tab} tab */
export const playSlots = (tab) => tab.press("3 Space Escape");

/** @param {Tab} tab */
export const savedPlays = async (tab) =>
  JSON.parse((await tab.stored())[PROFILE] ?? "").statistics.slots.plays;

/** One person's browser, with a store of its own. */
export class Visitor {
  /** Every request that was not for one of the visitor's pages, and every error. @type {string[]} */
  faults = [];
  /** The start of the address of every page that the visitor may go to. */
  site = "file:";
  folder = mkdtempSync(join(tmpdir(), "spincade-"));

  /** @param {import("playwright-core").BrowserContext} context */
  constructor(context) {
    context.setDefaultTimeout(20_000);
    this.context = context;
    context.on("request", (request) => {
      const isPage = request.isNavigationRequest() && request.url().startsWith(this.site);
      if (!isPage && !/^(data|blob):/.test(request.url())) this.faults.push(request.url());
    });
    context.on("weberror", (error) => this.faults.push(error.error().message));
  }

  async newTab() {
    return new Tab(await this.context.newPage(), this.folder);
  }

  /** Opens a page in a new tab, and waits until it plays. @param {string | URL} file */
  async open(address = "", file = PAGE) {
    const tab = await this.newTab();
    await tab.page.goto((file instanceof URL ? file : pathToFileURL(file)).href + address);
    await tab.page.locator("#cover").waitFor({ state: "hidden" });
    return tab;
  }

  /** Closes the browser, and asserts that the page made no request and threw no error. */
  async leave() {
    await this.context.close();
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.faults, []);
  }
}

export class Tab {
  #lastTouch = { x: 0, y: 0, time: 0 };

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} folder Where downloads go.
   */
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
  }

  /** The text on the screen, a row to a line. */
  async text() {
    return (await this.page.locator("#rows div").allTextContents()).join("\n");
  }

  async spoken() {
    return (await this.page.locator("#spoken p").allTextContents()).join("\n");
  }

  /** Waits until some text is on the screen. @param {string} wanted */
  async sees(wanted) {
    const row = this.page.locator("#rows div").filter({ hasText: wanted }).first();
    await row
      .waitFor({ state: "attached" })
      .catch(async () => assert.fail(`"${wanted}" is not in\n${await this.text()}`));
  }

  /** Presses keys, named with spaces between them, and skips each animation. @param {string} keys */
  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
      await this.skipAnimation();
    }
  }

  async skipAnimation() {
    if (await this.isAnimating()) await this.page.keyboard.press("Home");
  }

  async isAnimating() {
    const names = await this.buttonNames();
    return names.includes("Skip") && !names.includes("Menu");
  }

  /** The control with this name. @param {string | RegExp} name */
  button(name) {
    return this.page.locator("#screen").getByRole("button", { name, exact: true }).first();
  }

  /** Touches the controls with these names, and skips each animation. @param {(string | RegExp)[]} names */
  async tap(...names) {
    for (const name of names) {
      await this.#touch(this.button(name)).catch(async () =>
        assert.fail(`${name} is not among ${await this.buttonNames()}`),
      );
      await this.skipAnimation();
    }
  }

  /**
   * Touches a control. The arcade would take a quick second touch in the same place for a double
   * tap, so that one waits.
   * @param {import("playwright-core").Locator} control
   */
  async #touch(control) {
    const box = await control.boundingBox();
    const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
    const last = this.#lastTouch;
    if (Math.hypot(x - last.x, y - last.y) < NEAR) {
      await this.page.waitForTimeout(Math.max(0, last.time + DOUBLE_TAP_TIME - Date.now()));
    }
    await control.tap();
    this.#lastTouch = { x, y, time: Date.now() };
  }

  buttonNames() {
    const names = (/** @type {Element[]} */ all) => all.map((each) => each.ariaLabel ?? "");
    return this.page.locator("#screen button").evaluateAll(names);
  }

  /**
   * Drops a file on the page. Without `content`, `path` is read.
   * @param {string} path
   * @param {string | Buffer} [content]
   */
  async drop(path, content = readFileSync(path)) {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      { name: basename(path), bytes: [...Buffer.from(content)] },
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** @param {string} text */
  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  /** Presses keys that start a download, and returns its path. @param {string} keys */
  async download(keys) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(keys)]);
    const path = join(this.folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  /** Everything in the browser's store. @returns {Promise<Record<string, string>>} */
  stored() {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  }
}
