import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PAGE, PROFILE, PROJECT, Tab, launchForTests, playSlots, savedPlays } from "./tab.js";

const WORKBOOK = join(PROJECT, "tests/fixtures/lists/party.xlsx");

const { browser, visit } = await launchForTests();

/**
 * What the binary prints with `--plain`.
 * @param {string} words
 * @param {string} input
 * @param {string} home
 */
function plain(words, input, home) {
  const command = ["--plain", "--data-dir", home, ...words.split(" ")];
  return execFileSync(join(PROJECT, "target/debug/spincade"), command, { input, encoding: "utf8" });
}

visit(
  "a show goes from a dropped workbook to its results, with the host's window",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.drop(WORKBOOK);
    await tab.sees("See that no player is looking");
    await tab.press("y Enter ArrowRight m ArrowDown ArrowDown ArrowDown ArrowLeft ArrowLeft");
    await tab.press("ArrowUp ArrowUp ArrowUp Enter");
    await tab.sees("Round 1 of 1");
    assert.match(await tab.spoken(), /Welcome[^]*Word 1: \d+ blanks[^]*would you like to Spin/);

    const [window] = await Promise.all([
      visitor.context.waitForEvent("page"),
      tab.page.click("#answers"),
    ]);
    await window.locator("#spoiler button").waitFor();
    await window.keyboard.press("Escape");
    await window.click("#spoiler button");
    const host = new Tab(window, visitor.folder);
    const phrase = JSON.parse((await tab.stored())[PROFILE] ?? "").fortune.latest.game.board.puzzle
      .phrase;
    await host.sees(phrase);
    await tab.press("2");
    await tab.page.keyboard.insertText(phrase);
    await tab.press("Enter");
    assert.match(await tab.spoken(), /Solved: Player/);
    await tab.press("Enter");
    await host.sees("Bonus round");
    await tab.press("c d m a Tab a Enter Enter");
    await tab.sees("Hardest first");
    await tab.sees(phrase);

    // The workbook is still there for the next game, after a reload.
    await tab.reload();
    await tab.press("1");
    await tab.sees("party");
  },
);

visit("a reload in mid-spin changes nothing", async (visitor) => {
  const tab = await visitor.open();
  await tab.press("1 Enter");
  await tab.page.keyboard.press("1");
  await tab.sees("Player 1...");
  const before = await tab.stored();
  assert.equal(JSON.parse(before[PROFILE] ?? "").fortune.latest.game.moves, 1);
  await tab.reload();
  await tab.press("c");
  assert.match(await tab.spoken(), /Welcome to the Wheel/);
  assert.deepEqual(await tab.stored(), before);
});

visit("with the store full, play goes on and what was saved stays whole", async (visitor) => {
  const tab = await visitor.open();
  await playSlots(tab);
  const saved = (await tab.stored())[PROFILE];
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(String(index), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.press("1 Enter");
  await tab.sees("not saved");
  await tab.press("2 x Enter");
  await tab.sees("Player 2, would you like");
  assert.equal((await tab.stored())[PROFILE], saved);
});

visit("with the store switched off, a dropped list can still be played", async (visitor) => {
  await visitor.context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const tab = await visitor.open();
  await tab.sees("switched off");
  await tab.press("Enter");
  await tab.drop("birds.txt", "Grey heron");
  await tab.sees("See that no player is looking");
  await tab.press("y Enter Enter");
  await tab.sees("not saved");
  assert.match(await tab.spoken(), /Word 1: 4 blanks. Word 2: 5 blanks/);
});

visit("a damaged profile is set aside", async (visitor) => {
  const tab = await visitor.open();
  await tab.page.evaluate((key) => localStorage.setItem(key, "{"), PROFILE);
  await tab.reload();
  await tab.sees("set aside");
  assert.deepEqual(await tab.stored(), { [PROFILE.replace(".json", ".damaged-1.json")]: "{" });
});

const PHONE = {
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
  viewport: { width: 390, height: 664 },
};

visit(
  "on a phone a wheel spins with fewer pixels, and stops with all of them",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.tap(/Wheel of Fortune/, /Start the game/);
    await tab.button("Spin").tap();
    await tab.page.locator("#spinning").waitFor({ state: "visible" });
    const { width, box } = await tab.page.locator("#spinning").evaluate((canvas) => ({
      width: /** @type {HTMLCanvasElement} */ (canvas).width,
      box: canvas.getBoundingClientRect().toJSON(),
    }));
    assert.ok(width > 300 && Math.abs(width - box.width) <= 1, `${width} pixels in ${box.width}`);

    // The canvas of still pictures is transparent over the wheel until it has stopped.
    const hasOpacity = (/** @type {{x: number, y: number, wanted: number}} */ { x, y, wanted }) => {
      const still = /** @type {HTMLCanvasElement} */ (document.getElementById("pictures"));
      const pixel = still.getContext("2d")?.getImageData(x * 3, y * 3, 1, 1).data;
      return still.width > 3 * 380 && pixel?.[3] === wanted;
    };
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    assert.ok(await tab.page.evaluate(hasOpacity, { ...middle, wanted: 0 }));
    await tab.page.waitForFunction(hasOpacity, { ...middle, wanted: 255 });

    // Nothing of the spin is left over when the phone is turned.
    await tab.page.setViewportSize({ width: 750, height: 342 });
    await tab.page.locator("#spinning").waitFor({ state: "hidden" });
  },
  PHONE,
);

visit(
  "a whole show is set up and played on a phone, whose keyboard comes up only for a name",
  async (visitor) => {
    const tab = await visitor.open();
    const keyboardMode = () => tab.page.locator("#keyboard").getAttribute("inputmode");
    await tab.tap(/Wheel of Fortune/, "Next: Rules", /Start the game/, "Start", /Player 2/);
    await tab.sees("Player 2!");
    await tab.tap("N", "O");
    assert.equal(await keyboardMode(), "none");
    await tab.tap("Send");
    await tab.sees("Incorrect");

    for (let turn = 0; !(await tab.button("Results").count()); turn++) {
      // The banner about the last letter covers the others for a moment.
      if ((await tab.spoken()).includes("call a letter")) await tab.button(/^[A-Z]$/).waitFor();
      const names = await tab.buttonNames();
      assert.ok(turn < 100, `the show is stuck:\n${await tab.text()}`);
      const letters = names.filter((name) => /^[A-Z]$/.test(name));
      const letter = letters[turn % letters.length];
      if (names.includes("Next puzzle")) await tab.tap("Next puzzle");
      else if (names.includes("Start") || names.includes("Next letter")) await tab.tap(/Player 1/);
      else if (letter && !names.includes("Send")) await tab.tap(letter);
      else if ((await tab.spoken()).includes("final spin")) await tab.tap("Spin");
      else await tab.tap(...(names.includes("Host") ? [] : ["More"]), "Host", /Accept from/);
    }
    await tab.tap("Results");
    await tab.sees("Winner: Player 1");
    await tab.page.goBack();
    await tab.tap(/Wheel of Fortune/, "Players", "Move ↓", /^Seat 1 /);
    assert.equal(await keyboardMode(), "text");
  },
  PHONE,
);

visit(
  "every control is large and in view on a phone, upright and turned",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.tap(/Today's puzzle/, "Solve");
    for (const [width, height, least] of /** @type {const} */ ([
      [390, 664, 44],
      [750, 342, 32],
      [360, 640, 44],
    ])) {
      await tab.page.setViewportSize({ width, height });
      await tab.page.evaluate(() => new Promise(requestAnimationFrame));
      const misplaced = await tab.page.locator("#screen, #screen button").evaluateAll(
        (all, size) =>
          all
            .filter((each) => {
              const box = each.getBoundingClientRect();
              const view = /** @type {VisualViewport} */ (visualViewport);
              const isInside =
                Math.min(box.left, box.top) >= 0 &&
                box.right <= view.width + 0.5 &&
                box.bottom <= view.height + 0.5;
              return !isInside || Math.min(box.width, box.height) < size - 0.5;
            })
            .map((each) => each.ariaLabel),
        least,
      );
      assert.deepEqual(misplaced, [], `at ${width}x${height}`);
      assert.ok((await tab.buttonNames()).includes("Q"));
    }
  },
  PHONE,
);

visit("a class keeps its game over a reload, and its results open as a list", async (visitor) => {
  const tab = await visitor.open();
  await tab.drop("words.csv", "word,meaning\nla niña,girl\nel árbol,tree\n");
  await tab.sees("See that no player is looking");
  await tab.press("y Enter m ArrowDown 7 A Enter");
  await tab.sees("Race");
  await tab.press("ArrowUp Enter 1 n");
  await tab.reload();
  await tab.sees("Continue with 7A");
  await tab.press("c Enter n Enter");
  await tab.button("Save results").waitFor();
  const workbook = await tab.download("s");
  assert.match(workbook, /results-7A-[\d-]+\.xlsx$/);
  await tab.drop(workbook);
  await tab.sees("See that no player is looking");
  await tab.press("y");
  await tab.sees("el árbol");
  await tab.sees("girl");
});

visit("a seed deals the same game as in the binary", async (visitor) => {
  const tab = await visitor.open("#seed=party");
  await tab.press("1 Enter");
  const transcript = plain("play fortune --seed party", "1\nt\n1\nn\n1\ne\n", visitor.folder);
  for (const key of ["1", "t", "1", "n", "1", "e"]) {
    await tab.press(key);
    const [news, ...rest] = (await tab.spoken()).split("\n");
    for (const line of rest.filter((each) => /^(Category|Money|\d+ words?)/.test(each))) {
      assert.ok(transcript.includes(line), `"${line}" is not in\n${transcript}`);
    }
    for (const amount of news?.match(/\$[\d,]*\d/g) ?? [])
      assert.ok(transcript.includes(amount), news);
  }
  assert.deepEqual(await tab.stored(), {});
});

visit(
  "the daily puzzle is the terminal's, and its share text is copied",
  async (visitor) => {
    await visitor.context.clock.setFixedTime(new Date(2025, 2, 1, 12));
    const tab = await visitor.open();
    await tab.press("d");
    const guesses = ["a", "b", "c", "d", "e"];
    const transcript = plain(
      "daily --date 2025-03-01",
      guesses.map((guess) => `2\n${guess}\n`).join(""),
      visitor.folder,
    );
    for (const guess of guesses) await tab.press(`2 ${guess} Enter`);
    assert.ok(
      transcript.includes((await tab.spoken()).match(/The puzzle was.*/)?.[0] ?? "no answer"),
    );
    await tab.press("Enter c");
    // The terminal played this day as a guest, so its text has no streak.
    const [heading, squares] = transcript.trimEnd().split("\n").slice(-2);
    assert.equal(
      await tab.page.evaluate(() => navigator.clipboard.readText()),
      `${heading}, streak 0\n${squares}`,
    );
  },
  { permissions: ["clipboard-read"] },
);

visit("a worksheet is downloaded in the chosen language", async (visitor) => {
  const tab = await visitor.open();
  await tab.press("2 End c v 6 Enter");
  assert.match(await tab.spoken(), /You chose 6/);
  const sheet = await tab.download("w");
  assert.match(sheet, /worksheet-hailstone-6-python\.txt$/);
  assert.match(readFileSync(sheet, "utf8"), /def hailstone\(n\):[^]*hailstone\(6\) = _____/);
});

visit("a backup moves to another browser, and a bad one changes nothing", async (visitor) => {
  const tab = await visitor.open();
  await playSlots(tab);
  const backup = await tab.download("o ArrowUp ArrowUp ArrowUp Enter");

  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  const text = readFileSync(backup, "utf8");
  for (const [content, reason] of [
    [text.slice(0, -9), "it is damaged"],
    [text.replace('"spincade_backup": 3', '"spincade_backup": 4'), "newer spincade"],
  ]) {
    await tab.drop(backup, content);
    await tab.sees(reason ?? "");
    await tab.press("Enter");
    assert.deepEqual(await tab.stored(), {});
  }
  await tab.drop(backup);
  await tab.sees("Restore this backup?");
  await tab.press("y");
  assert.equal(await savedPlays(tab), 1);
});

visit("a wheel and a theme open from the file chooser", async (visitor) => {
  const tab = await visitor.open();
  for (const [name, text, result] of [
    ["mine.toml", "wedges = [1, 2, 3, 4, 5, 6, 7, 8]", "mine.toml"],
    ["pale.toml", 'inherits = "daylight"\ndescription = "Very pale"', "Very pale"],
  ]) {
    const [chooser] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.page.click("#open-file"),
    ]);
    await chooser.setFiles({
      name: name ?? "",
      mimeType: "text/plain",
      buffer: Buffer.from(text ?? ""),
    });
    await tab.sees(result ?? "");
  }
  await tab.reload();
  await tab.press("o");
  await tab.sees("Very pale");
  assert.doesNotMatch(await tab.text(), /Graphics|ASCII|Mouse|Quit/);
});

visit(
  "accents are typed as in any text field, and the browser keeps its own keys",
  async (visitor) => {
    const tab = await visitor.open();
    await tab.press("1 Enter 2");
    const devtools = await visitor.context.newCDPSession(tab.page);
    await devtools.send("Input.imeSetComposition", {
      text: "´",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await devtools.send("Input.insertText", { text: "é" });
    // This is how Windows reports AltGr and a.
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ą", modifiers: 3 });
    await devtools.send("Input.insertText", { text: "ą" });
    await tab.paste("pasted");
    await tab.sees("▶ éąpasted");
    await tab.press("F8 F8");
    await tab.sees("Continue your game");
    await tab.press("Shift+Tab");
    assert.equal(await tab.page.evaluate(() => document.activeElement?.id), "about");
    const keepsKey = (/** @type {{key: string}} */ key) =>
      tab.page.evaluate(
        (init) => dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })),
        key,
      );
    for (const key of [{ key: "F5" }, { key: "Tab", ctrlKey: true }, { key: "+", metaKey: true }]) {
      assert.ok(await keepsKey(key), key.key);
    }
  },
);

visit("sound plays, the lab finishes, and then nothing wakes", async (visitor) => {
  await visitor.context.addInitScript(() => {
    const count = (/** @type {string} */ name) => {
      const { dataset } = document.documentElement;
      dataset[name] = String(Number(dataset[name] ?? 0) + 1);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.buffer?.getChannelData(0).some((sample) => sample > 0.05)) count("sounds");
      start.call(this);
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (count("frames"), request(callback));
  });
  const tab = await visitor.open();
  const counted = (/** @type {string} */ name) =>
    tab.page.locator("html").getAttribute(`data-${name}`);
  await tab.press("o ArrowDown Enter Escape");
  assert.equal(await counted("sounds"), "1");
  await tab.press("5 Space");
  await tab.sees("Scientist");
  await tab.press("Escape Escape");
  await tab.sees("Wheel of Fortune");
  const frames = await counted("frames");
  await tab.press("ArrowDown ArrowDown");
  assert.equal(await counted("frames"), frames);
});

test("a browser that is too old is told so", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await page.goto(`file://${PAGE}`);
  await page.getByText("This browser is too old").waitFor();
  await page.close();
});

visit("a hint in a joined or right-to-left script is laid out as one piece", async (visitor) => {
  const tab = await visitor.open();
  const hints = ["کتاب\u200cها خوب", "בוקר טוב", "किताब और कलम"];
  const list = `books\t${hints[0]}\nmorning\t${hints[1]}\npen\t${hints[2]}\nteacher\t👩\u200d🏫`;
  await tab.drop("words.txt", list);
  await tab.sees("See that no player is looking");
  await tab.press("y");
  const shown = await tab.page.locator("#rows span > bdi").allTextContents();
  assert.deepEqual(shown.slice(-3), hints);
  assert.equal(await tab.page.getByText("👩\u200d🏫", { exact: true }).count(), 1);
});
