// Photographs every view into a folder, or those whose names match a pattern. docs/page.png is a
// copy of parlor-readme.png.

import { address, startBrowser } from "./browser.js";
import { example, startServer } from "./server.js";

const SIZES = { desktop: { width: 1200, height: 800 }, phone: { width: 375, height: 740 } };

const ROOM = address("parlor", [
  ["blue", "The gems are in a box next to this one"],
  ["blue", "Exactly two statements are true"],
  ["white", "The black box is empty"],
  ["black", "The gems are not in the blue box"],
  ["black", "The white box is false"],
]);

const click = (text) => (page) => page.getByText(text).first().click();
const syntaxExample = (text) => (page) => page.getByText(text).dispatchEvent("click");

// Each is an address, and perhaps something to do there.
const SCENES = {
  "parlor-empty": ["", click("Help with formulas")],
  "parlor-solved": [ROOM, (page) => page.locator(".case-list summary").nth(1).click()],
  "parlor-mistyped": ["", click("A mistyped room")],
  "parlor-split": [
    "",
    async (page) => {
      await page.locator(".words").first().fill("This box is blue. The white box is empty.");
      await page.keyboard.press("Control+Enter");
    },
  ],
  caskets: ["", click("Portia's caskets")],
  knights: ["", click("who tells the truth?")],
  "parlor-error": [
    address("parlor", [
      ["blue", "The gems are in this bxo"],
      ["white", "A formula"],
      ["true", "black.hasGem"],
    ]),
  ],
  "cryptarithm-solved": [
    address("cryptarithm", [["text", "BASE + BALL = GAMES"]]),
    (page) => page.locator(".stops > li").nth(2).dispatchEvent("click"),
  ],
  "cryptarithm-several": [address("cryptarithm", [["text", "WRONG + WRONG = RIGHT"]])],
  "cryptarithm-exam": [
    address("cryptarithm", [["text", "Q3 (b)\nTO + GO = OUT\nWhat is T?\n(A) 1  (B) 2  (C) 3"]]),
    click("All the steps"),
  ],
  "cryptarithm-none": [address("cryptarithm", [["text", "AB + AB = CDEF"]])],
  "editor-grid": [
    address("editor", [["text", example("sum-product")]]),
    async (page) => {
      await page.locator(".stops > li").nth(2).dispatchEvent("click");
      await page.locator(".plot").click();
    },
  ],
  "editor-table": [address("editor", [["text", example("cheryl")]]), click(/^\W*Back$/)],
  "editor-logic": [address("editor", [["text", example("knights")]])],
  "editor-loop": [address("editor", []), syntaxExample("given loop(")],
  "editor-region": [address("editor", []), syntaxExample("given connected(")],
  "editor-help": [address("editor", []), click("Syntax help")],
  "editor-error": [
    address("editor", [["text", "puzzle logic\nunknown x in 1..9\ngiven x + z == 4"]]),
  ],
};

const [folder, pattern = ""] = process.argv.slice(2);
const server = await startServer();
const browser = await startBrowser();

async function visit(options, hash, act) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const settle = () => page.waitForFunction(() => !document.querySelector(".working"));
  await page.goto(server.url + hash, { waitUntil: "networkidle" });
  await settle();
  await act?.(page);
  await settle();
  return page;
}

for (const [size, viewport] of Object.entries(SIZES)) {
  for (const [scene, [hash, act]] of Object.entries(SCENES)) {
    if (!`${scene}-${size}`.match(pattern)) continue;
    const page = await visit({ viewport }, hash, act);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: `${folder}/${scene}-${size}-${colorScheme}.png`,
        fullPage: true,
      });
    }
    await page.close();
  }
}
const readme = await visit({ viewport: SIZES.desktop }, ROOM);
const { y, height } = await readme.locator("#parlor .prose").boundingBox();
const clip = { x: 0, y: 0, width: SIZES.desktop.width, height: y + height + 14 };
await readme.screenshot({ path: `${folder}/parlor-readme.png`, fullPage: true, clip });
await browser.close();
await server.stop();
