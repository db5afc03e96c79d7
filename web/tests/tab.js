// Drives the built page in Chromium, from `file://`, as a player would.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = join(PROJECT, "target/web/spincade.html");

/** Starts the browser that `CHROMIUM` names, or else the first Chromium or Chrome on the `PATH`. */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found.find(existsSync) });
}

/** One person's browser, with a store of its own. */
export class Visitor {
  /** Every request that was not for a local page, and every error. @type {string[]} */
  faults = [];
  folder = mkdtempSync(join(tmpdir(), "spincade-"));

  /** @param {import("playwright-core").BrowserContext} context */
  constructor(context) {
    context.setDefaultTimeout(20_000);
    this.context = context;
    context.on("request", (request) => {
      const isLocalPage = request.isNavigationRequest() && request.url().startsWith("file:");
      if (!isLocalPage && !/^(data|blob):/.test(request.url())) this.faults.push(request.url());
    });
    context.on("weberror", (error) => this.faults.push(error.error().message));
  }

  async open(address = "", file = PAGE) {
    const tab = new Tab(await this.context.newPage(), this.folder);
    await tab.page.goto(pathToFileURL(file).href + address);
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
    if ((await this.text()).includes("Any key Skip")) await this.page.keyboard.press("Home");
  }

  /** Touches the last place where some text stands, and skips any animation. @param {string} wanted */
  async tap(wanted) {
    await this.sees(wanted);
    const [x, y] = await this.page.evaluate((text) => {
      const row = [...document.querySelectorAll("#rows div")].findLast((each) =>
        each.textContent?.includes(text),
      );
      let offset = row?.textContent?.lastIndexOf(text) ?? 0;
      for (const span of row?.children ?? []) {
        const [length, bounds] = [span.textContent?.length ?? 0, span.getBoundingClientRect()];
        if (offset < length)
          return [
            bounds.left + (bounds.width * (offset + 0.5)) / length,
            bounds.top + bounds.height / 2,
          ];
        offset -= length;
      }
      return [0, 0];
    }, wanted);
    await this.page.touchscreen.tap(x ?? 0, y ?? 0);
    if ((await this.text()).includes("Any key Skip")) await this.tap("Skip");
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
