// Looking into Suds: live, and in the frames that `explain --html` recorded.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PAGES, PHONE, call, frameShown, playFor, suds, visit } from "./visit.js";

const ROUND = ["--round", "1", "--player", "jumping"];
const told = suds("explain", ...ROUND, "--json")
  .trim()
  .split("\n")
  .map(JSON.parse);
suds("explain", ...ROUND, "--html", "recorded.html");
const FIRST = told[0].frame;

for (const [name, hash] of [
  ["recorded.html", ""],
  ["suds.html", "#view=actors&round=1&player=jumping"],
]) {
  test(`${name} steps by its keys, and tells what explain does`, async (t) => {
    const page = await visit(t, name, { hash });
    assert.match(await page.title(), /^suds, round 1$/i);
    await page.focus("#routine");
    const steps = [];
    for (const key of ["ArrowRight", "ArrowLeft", "Shift+ArrowRight", "PageDown", "PageDown", "PageUp"]) {
      await page.keyboard.press(key);
      steps.push((await frameShown(page)) - FIRST);
    }
    assert.deepEqual(steps, [1, 0, 2, 52, 102, 52]);
    assert.equal(await page.inputValue("#routine"), "");
    const lines = told.filter(({ frame }) => frame === FIRST + 52);
    assert.deepEqual(
      await page.locator(".why").allTextContents(),
      lines.map(({ why }) => why.join("")),
    );

    await page.click("[aria-label='enemy 2']");
    assert.equal(await page.locator(".turn").count(), 1);
    await page.keyboard.press("n");
    const decided = await frameShown(page);
    assert.ok(decided > FIRST + 52);
    assert.equal(await page.textContent("#history small"), `${decided}`);
    await page.waitForURL(new RegExp(`frame=${decided}`));
    await page.reload();
    await page.waitForSelector(".turn");
    assert.deepEqual([await frameShown(page), await page.locator(".turn").count()], [decided, 1]);
  });

  test(`${name} opens a routine during play, marks what ran, and goes back`, async (t) => {
    const page = await visit(t, name, { hash: `${hash || "#"}&actor=enemy+2&frame=${FIRST + 60}` });
    await page.keyboard.press("p");
    await page
      .locator(".turn a", { hasText: /^patrol$/ })
      .first()
      .click({ delay: 200, force: true });
    assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
    await page.locator(".rust a", { hasText: /^chase$/ }).click();
    await page.fill("#scrubber", `${FIRST + 52}`);
    assert.match(await page.textContent(".rust"), /pub fn chase\(/);
    assert.equal(await page.textContent(".verdict"), "ran in this frame");
    const [ran, all] = await Promise.all(
      [".assembly .has-run", ".assembly div"].map((each) => page.locator(each).count()),
    );
    assert.ok(ran > 0 && ran < all);
    await page.goBack();
    assert.match(await page.textContent(".rust"), /pub fn patrol\(/);
    await page.keyboard.press("/");
    await page.keyboard.type("ASCENT_STEPS");
    await page.locator(".hits a", { hasText: "patrol" }).click();
    assert.match(await page.textContent(".is-sought"), /ASCENT_STEPS/);
  });

  test(`${name} has its explanation on a phone's first screen`, async (t) => {
    const page = await visit(t, name, { hash, ...PHONE });
    const { y, height } = await page.locator(".why").first().boundingBox();
    assert.ok(y + height < 720);
    assert.ok((await page.locator("#next-frame").boundingBox()).height >= 44);
    await page.tap("#tabs [data-view=graphics]");
    assert.equal(await page.locator("#cast canvas").count(), 12);
  });
}

test("a value is found, traced to its writer and frozen", async (t) => {
  const page = await visit(t, "suds.html", { hash: "#view=memory&round=1&name=ticks" });
  const ticks = async () => (await call(page, "ram"))[0x9d];
  await page.click("#finder summary");
  for (const key of ["PageDown", "ArrowRight", "PageDown"]) {
    await page.fill("#clue-value", `${await ticks()}`);
    await page.click("#clue button");
    await page.keyboard.press(key);
  }
  await page.locator("#found a", { hasText: "ticks" }).click();
  assert.match(await page.textContent("#byte-writer"), /Last changed by \w+, at \$[\dA-F]{4} in frame \d+/);
  await page.fill("#freeze-value", "7");
  await page.click("#freezer button");
  await page.click("#play");
  await playFor(page, 20);
  assert.ok([7, 8].includes(await ticks()));
  await page.click("#thaw");
  await playFor(page, 20);
  assert.ok((await ticks()) > 20);
  await page.click("#tabs [data-view=graphics]");
  assert.ok(
    (await page.locator("#sprites canvas").count()) > 0 && (await page.locator("#charsets canvas").count()) > 0,
  );
});

test("a profile's text stays text", async (t) => {
  const hostile = "</script><img src=x onerror=alert(1)><!-- &amp;";
  const html = readFileSync(`${PAGES}/recorded.html`, "utf8");
  const spelled = JSON.stringify(hostile).replaceAll("<", "\\u003c");
  writeFileSync(
    `${PAGES}/hostile.html`,
    html.replaceAll(/"(kind|title|sentence)":"(?!recorded")[^"]*"/g, `"$1":${spelled}`),
  );
  const page = await visit(t, "hostile.html");
  for (const part of ["#title", ".turn h3", ".why"]) assert.ok((await page.textContent(part)).includes(hostile));
  assert.equal(await page.locator("img").count(), 0);
});

test("recorded frames play again from the last, and a step pauses them", async (t) => {
  const page = await visit(t, "recorded.html", { hash: "#frame=99999" });
  const last = await frameShown(page);
  await page.keyboard.press("p");
  await page.keyboard.press("ArrowRight");
  assert.ok((await frameShown(page)) < last);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("the Rust that is marked is what the branch left to run", async (t) => {
  const page = await visit(t, "recorded.html", { hash: `#view=code&routine=hunting_enemy&frame=${FIRST + 52}` });
  const marked = await page.locator(".rust .has-run").allTextContents();
  // No enemy is angry yet, so none has its second turn.
  assert.equal(marked.filter((line) => line.includes("call_kind(")).length, 1);
  assert.equal((await page.textContent(".rust")).split("call_kind(").length - 1, 2);
  assert.match(marked.at(-1), /player_hit_test\(/);
});
