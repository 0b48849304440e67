// Runs a scenario in Chromium: on the served page, or else on the site and again with the network
// off. It also fails on an uncaught error, a breach of the content security policy, a dialog, or a
// request to anywhere else.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import { startServer } from "./server.js";
import { SITE, startSite } from "./site.js";

export const server = await startServer();
export const site = await startSite();
const browser = await startBrowser();
after(() => browser.close().finally(() => Promise.all([server.stop(), site.stop()])));

const PATIENCE = Number(process.env.PZLSAT_PATIENCE ?? 30); // seconds

export const PHONE = { viewport: { width: 375, height: 640 }, isMobile: true, hasTouch: true };

// Of the scenario that is running.
export let page, url;

function watchForMishaps() {
  const mishaps = [];
  page.on("pageerror", (error) => mishaps.push(error.stack));
  page.on("dialog", (dialog) => dialog.dismiss(mishaps.push(dialog.message())));
  page.on("console", (message) => {
    if (/Content Security|Trusted/.test(message.text())) mishaps.push(message.text());
  });
  page.context().on("request", (request) => {
    if (!request.url().startsWith(url)) mishaps.push(request.url());
  });
  return mishaps;
}

export const isKeptOffline = () => page.waitForFunction(() => navigator.serviceWorker.controller);

async function visitOnceAndGoOffline() {
  await page.goto(url);
  await isKeptOffline();
  await page.goto("about:blank");
  site.isDown = true;
  await page.context().setOffline(true);
}

export function scenario(name, start, steps, options = {}) {
  const { only, ...device } = options;
  for (const host of SITE ? ["site", "offline"] : ["served"]) {
    if (only && host !== only) continue;
    test(`${host}: ${name}`, async (t) => {
      page = await browser.newPage({ reducedMotion: "reduce", ...device });
      t.after(() => page.close());
      page.setDefaultTimeout(PATIENCE * 1000);
      url = host === "served" ? server.url : site.url;
      Object.assign(site, { isDown: false, edits: {} });
      const mishaps = watchForMishaps();
      if (host === "offline") await visitOnceAndGoOffline();
      await page.goto(url + start);
      await steps(t);
      assert.deepEqual(mishaps, []);
    });
  }
}

export const shown = (selector) => page.locator(`main > section:not([hidden]) ${selector}`);
export const sees = (selector, hasText) =>
  shown(selector).filter({ hasText, visible: true }).first().waitFor();
export const press = (name) => page.getByRole("button", { name, exact: true }).click();
export const words = (colour) => shown(`.box.${colour} .words`);

export const holds = (value) =>
  page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll("input, textarea")].some((input) => input.value === wanted),
    value,
  );

// Waits until all of it is on the screen, with no scrolling by the test.
export async function isInSight(selector) {
  await page.waitForFunction(
    (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom > top && bottom <= innerHeight + 1;
    },
    await shown(selector).first().elementHandle(),
  );
}

export function paste(field, text) {
  return field.evaluate((area, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function solve(text) {
  await shown("textarea").fill(text);
  await press("Solve");
}

export async function fillBoxesFrom(text) {
  await page.locator("#import-text").fill(text);
  await press("Fill the boxes");
}

export async function downloadBy(name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
  return readFileSync(await download.path(), "utf8");
}
