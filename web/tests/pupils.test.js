// From a teacher's words to a game, and the pages and links on which pupils practise.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PAGE, launchForTests } from "./tab.js";

/** @typedef {import("./tab.js").Visitor} Visitor */

const { visit } = await launchForTests();

const SITE = "https://school.example/arcade/";
const WORDS = "otter\tIt swims\nheron\tIt wades\nvole\tIt digs";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Serves the page at `SITE`, and opens it. @param {Visitor} visitor */
async function openSite(visitor, address = SITE) {
  visitor.site = SITE;
  await visitor.context.route(`${SITE}*`, (route) => route.fulfill({ path: PAGE }));
  return visitor.open("", new URL(address));
}

/** Pastes words on the menu, and copies their link. @param {import("./tab.js").Tab} tab */
async function linkTo(tab, words = WORDS) {
  await tab.paste(words);
  await tab.press("y Enter s c");
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

visit(
  "five clicks lead from the menu to a race in the browser's language, and to its answer sheet",
  async (visitor) => {
    const tab = await openSite(visitor);
    await tab.page.evaluate(() => navigator.clipboard.writeText("el año\tyear\nla niña\tgirl"));
    for (const name of [/own words/, "Paste", "Show the answers", "Use it", "Start the game"]) {
      await tab.button(name).click();
      await tab.page.mouse.move(0, 0);
      // A quick second click in one place would be taken for a double click.
      await tab.page.waitForTimeout(510);
    }
    assert.match(await tab.spoken(), /Hint: (year|girl)/);
    await tab.sees("Panel 1 de 2");
    assert.match(readFileSync(await tab.download("Tab w"), "utf8"), /Round 1: .*\n {2}Hint: /);
  },
  { ...CLIPBOARD, locale: "es-MX" },
);

visit(
  "a link opens a practice in a store of its own, and the same link goes on with it",
  async (visitor) => {
    const teacher = await openSite(visitor, `${SITE}?from=mail`);
    const link = await linkTo(teacher);
    assert.match(link, /^https:\/\/school\.example\/arcade\/#list=1\.[\w-]+$/);
    const teachersData = await teacher.stored();

    const pupil = await openSite(visitor, link);
    await pupil.sees("Word 1 of 3");
    const hint = (await pupil.spoken()).match(/Hint: (.*)/)?.[1];
    await pupil.page.keyboard.type(`${WORDS.match(`(\\w+)\t${hint}`)?.[1]}\n`);
    await pupil.reload();
    await pupil.sees("Word 2 of 3");
    await pupil.press("Escape");
    assert.doesNotMatch(await pupil.text(), /Slots|Roulette|Odds lab|Purse/);
    const others = Object.entries(await pupil.stored()).filter(([key]) => !key.includes(":link-"));
    assert.deepEqual(Object.fromEntries(others), teachersData);

    const cut = await visitor.newTab();
    await cut.page.goto(link.slice(0, -5));
    await cut.page.getByText("This link is cut off or damaged").waitFor();
  },
  CLIPBOARD,
);

visit("the stores of links give way to a teacher's list", async (visitor) => {
  const tab = await visitor.open();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`spincade:link-${index}:list`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.paste(WORDS);
  await tab.press("y Enter");
  await tab.reload();
  await tab.press("e");
  await tab.sees("English words");
});

visit("#daily opens today's puzzle", async (visitor) => {
  await (await visitor.open("#daily")).sees("DAILY PUZZLE");
});

visit("a saved page holds one list as text, and is only for practice", async (visitor) => {
  const teacher = await visitor.open();
  await teacher.press("e");
  await teacher.drop("secret.txt", "Tawny owl");
  await teacher.sees("See that no player is looking");
  await teacher.press("y Enter Escape");
  await teacher.drop("tags.csv", 'phrase,hint\n"</script><b>bold",</script><i>');
  await teacher.sees("See that no player is looking");
  await teacher.press("y Enter");
  const saved = await teacher.download("w");
  const original = readFileSync(PAGE, "utf8").length;
  assert.ok(Math.abs(readFileSync(saved, "utf8").length - original) < 5000);
  await teacher.press("s");
  await teacher.sees("A link needs the web address");

  const teachersData = await teacher.stored();
  const pupil = await visitor.open("", saved);
  await pupil.sees("Word 1 of 1");
  assert.doesNotMatch(await pupil.text(), /guest/);
  assert.ok(await pupil.page.locator("#answers").isHidden());
  await pupil.page.keyboard.insertText("</script><b>bold");
  await pupil.press("Enter");
  await pupil.sees("1 of 1 right the first time");
  assert.equal(await pupil.page.locator("b, i").count(), 0);
  await pupil.press("Escape o ArrowDown ArrowDown ArrowDown ArrowRight");
  await pupil.sees("the switch stays on");
  await pupil.press("Escape e");
  await pupil.sees("tags");
  assert.doesNotMatch(await pupil.text(), /secret/);
  const all = Object.entries(await pupil.stored());
  assert.deepEqual(
    Object.fromEntries(all.filter(([key]) => key.startsWith("spincade:arcade:"))),
    teachersData,
  );
});
