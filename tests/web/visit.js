// Opens the pages that `.ci/web` has written, in the Chromium on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PAGES = process.env.FERRIC64_PAGES ?? resolve(ROOT, "target/pages");
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"]).toString().trim() });
after(() => browser.close());

/** What the native game prints. */
export const suds = (...words) => execFileSync(resolve(PAGES, "suds"), words, { cwd: PAGES }).toString();

/** The test fails if the page asks for anything but itself, or logs an error. */
export async function visit(test, name, { hash = "", script, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const url = pathToFileURL(resolve(PAGES, name)).href;
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || complaints.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  if (script) await page.addInitScript(script);
  await page.goto(url + hash);
  await page.evaluate(async () => void (await window.ferric64));
  return page;
}

/** Calls a method of `window.ferric64`. */
export const call = (page, method, ...values) =>
  page.evaluate(async ([method, values]) => (await window.ferric64)[method](...values), [method, values]);

export const framesRun = async (page) => (await call(page, "status")).frames;

export async function playFor(page, frames) {
  const end = (await framesRun(page)) + frames;
  await page.evaluate(async (end) => {
    const game = await window.ferric64;
    while (game.status().frames < end) await new Promise(requestAnimationFrame);
  }, end);
}

export const frameShown = async (page) => Number((await page.textContent("#frame")).split(" ")[1]);

/** The path of the file that a click on this downloads. */
export async function download(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return file.path();
}
