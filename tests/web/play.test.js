// Playing Suds, and a file that is dropped on the page with no game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGES, PHONE, ROOT, call, download, framesRun, playFor, suds, visit } from "./visit.js";

const DEMO = `${ROOT}/games/suds/scripts/demo.input`;
const native = (...options) => JSON.parse(suds("run", "--json", ...options));

async function recording(page) {
  await page.click("#open-files");
  const path = await download(page, "#get-recording");
  await page.keyboard.press("Escape");
  return path;
}

/** A read waits for the writes before it. */
async function countStoredFiles() {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("ferric64"));
  return resultOf(database.transaction("files").objectStore("files").count());
}

test("a replay ends as a native run does, with a mod too", async (t) => {
  const page = await visit(t, "suds.html");
  const script = readFileSync(DEMO, "utf8").replace(/^(state|mod) .*/gm, "");
  const withoutTime = (summary) => ({ ...summary, seconds: 0 });
  const plain = await call(page, "replay", script, 3000);
  assert.deepEqual(withoutTime(plain), withoutTime(native("--input", DEMO, "--frames", "3000")));
  await assert.rejects(call(page, "replay", "1 joy3 up", 1), /line 1/);

  const modded = await visit(t, "shy.html");
  const { state } = await call(modded, "replay", script, 1500);
  assert.equal(state, native("--input", DEMO, "--frames", "1500", "--mod", "shy").state);
  assert.notEqual(state, native("--input", DEMO, "--frames", "1500").state);
});

test("keys and a gamepad are recorded, and the desktop replays that", async (t) => {
  const script = () => {
    window.pad = { index: 0, axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [window.pad];
  };
  const page = await visit(t, "suds.html", { script });
  await page.keyboard.press("Space");
  await playFor(page, 2);
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await playFor(page, 2);
  const path = await recording(page);
  assert.match(readFileSync(path, "utf8"), /joy2 fire\n[^]*joy2 left/);
  // It fails unless it reaches the state that the recording names.
  suds("run", "--input", path);
});

test("a phone has a joystick, and nothing lies off its screen", async (t) => {
  const page = await visit(t, "suds.html", PHONE);
  await page.tap("#fire");
  await playFor(page, 2);
  await page.hover("#stick", { position: { x: 140, y: 78 } });
  await page.mouse.down();
  await playFor(page, 2);
  await page.mouse.up();
  for (const id of ["#picture", "#stick", "#fire", "#look", "#fullscreen"]) {
    const { x, y, width, height } = await page.locator(id).boundingBox();
    assert.ok(x >= 0 && x + width <= 390.5 && y + height <= 720 && height >= 44, id);
  }
  assert.match(readFileSync(await recording(page), "utf8"), /joy2 fire\n[^]*joy2 right/);
});

test("a slot outlasts a reload, and states pass to and from the desktop", async (t) => {
  const page = await visit(t, "suds.html");
  suds("run", "--frames", "300", "--save-state", "native.state");
  await page.keyboard.press("F10");
  await page.setInputFiles("#chooser", `${PAGES}/native.state`);
  await page.getByText("Loaded native.state").waitFor();
  await page.keyboard.press("Alt+s");
  // No hand reloads as quickly as a script, which can get there before the browser has written.
  assert.equal(await page.evaluate(countStoredFiles), 1);
  await page.reload();
  await call(page, "pause");
  await page.keyboard.press("Alt+l");
  assert.equal(await framesRun(page), 300);
  await page.click("#open-files");
  const state = await download(page, "[aria-label='Download slot 1']");
  assert.equal(native("--load-state", state, "--frames", "50").state, native("--frames", "350").state);
});

test("rewinding goes back, and a hidden tab stands still", async (t) => {
  const page = await visit(t, "suds.html");
  await playFor(page, 30);
  await page.keyboard.down("End");
  await page.waitForFunction(() => document.getElementById("notices").textContent.includes("Nothing earlier"));
  assert.equal(await framesRun(page), 1);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForTimeout(200);
  assert.equal(await framesRun(page), 1);
});

test("a browser that stores nothing is said to, and still plays", async (t) => {
  const script = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  };
  const page = await visit(t, "suds.html", { script });
  assert.match(await page.textContent(".warning"), /will not store/);
  await playFor(page, 2);
});

test("the page with no game refuses what is none, and plays what is", async (t) => {
  const page = await visit(t, "empty.html");
  const name = "<img src=x>.prg";
  await page.setInputFiles("#chooser", { name, mimeType: "text/plain", buffer: Buffer.from("x") });
  assert.ok((await page.textContent(".warning")).startsWith(name));
  await page.setInputFiles("#chooser", `${ROOT}/games/suds/suds.prg`);
  await page.waitForSelector("#picture");
  assert.equal((await call(page, "replay", "", 200)).state, native("--frames", "200").state);
});

test("sound reaches the speaker after the first key, and muting stops it", async (t) => {
  const script = () => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (speaker) {
      window.listener = connect.call(this, new AnalyserNode(this.context));
      return connect.call(this, speaker);
    };
    window.loudness = () => {
      const samples = new Float32Array(2048);
      window.listener?.getFloatTimeDomainData(samples);
      return Math.max(...samples) - Math.min(...samples);
    };
  };
  const page = await visit(t, "suds.html", { script });
  await page.keyboard.press("Space");
  await page.waitForFunction(() => window.loudness() > 0.02);
  await page.click("#mute");
  await page.waitForFunction(() => window.loudness() === 0);
});

test("time goes by the clock at any display's rate", async (t) => {
  const script = () => {
    let [animate, now] = [() => {}, 0];
    window.requestAnimationFrame = (callback) => void (animate = callback);
    window.showSeconds = (seconds, hertz) => {
      for (let count = 0; count < seconds * hertz; count++) animate((now += 1000 / hertz));
    };
  };
  const page = await visit(t, "suds.html", { script });
  for (const hertz of [30, 60, 144]) {
    const before = await framesRun(page);
    await page.evaluate((hertz) => window.showSeconds(2, hertz), hertz);
    const frames = (await framesRun(page)) - before;
    assert.ok(Math.abs(frames - 100) <= 2, `${frames} frames at ${hertz} Hz`);
  }
});
