// The page as other sites and other browsers hold it: in a frame, under a policy, or cut off.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { PAGE, launchForTests } from "./tab.js";

const { browser, visit } = await launchForTests();

const FRAME = '<iframe src="/" sandbox="allow-scripts allow-same-origin" width=1200 height=700>';
const server = createServer(({ url }, response) => {
  response.setHeader("Content-Type", "text/html");
  if (url === "/strict")
    response.setHeader("Content-Security-Policy", "script-src 'unsafe-inline'");
  const page = readFileSync(PAGE);
  response.end(url === "/framed" ? FRAME : url === "/cut" ? page.subarray(0, 1_000_000) : page);
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

/** @param {string} path */
async function open(path) {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}${path}`);
  return page;
}

test("a page that cannot start names the real cause", async () => {
  for (const [path, cause] of Object.entries({
    "/strict": "does not allow WebAssembly",
    "/cut": "This file is not complete",
  })) {
    const page = await open(path);
    await page.getByText(cause).waitFor();
    await page.close();
  }
});

test("in a frame, a download is refused and the page offers a tab of its own", async () => {
  const page = await open("/framed");
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Open in its own tab" }).waitFor();
  assert.ok(await frame.locator("#answers").isHidden());
  await frame.locator("#keyboard").focus();
  for (const key of ["o", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await frame.locator("#spoken").getByText("choose Open in its own tab").waitFor();
  await page.close();
});

test("an error of another script does not stop the game", async () => {
  const page = await open("/");
  await page.locator("#cover").waitFor({ state: "hidden" });
  await page.evaluate(() => reportError(new Error("an extension has failed")));
  await page.keyboard.press("3");
  await page.locator("#spoken").getByText("Press Space to spin").waitFor();
  await page.close();
});

visit("text that the browser refuses to copy is shown, to be selected", async (visitor) => {
  const tab = await visitor.open();
  await tab.page.evaluate(() => (document.execCommand = () => false));
  await tab.press("d");
  for (const wrong of "bcdfg") await tab.press(`2 ${wrong} Enter`);
  await tab.press("Enter c");
  assert.match(await tab.page.locator("#copy-text").inputValue(), /^spincade daily/);
  await tab.sees("It could not be copied.");
});
