// The result says all that the user needs, in the page's own terms, and can be taken away.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { address } from "./browser.js";
import {
  PHONE,
  downloadBy,
  fillBoxesFrom,
  isInSight,
  page,
  press,
  scenario,
  sees,
  server,
  shown,
  solve,
  url,
  words,
} from "./scenario.js";
import { ENDLESS, example } from "./server.js";

const sum = (text) => address("cryptarithm", [["text", text]]);
const file = (text) => address("editor", [["text", text]]);
const DRAWN = `puzzle logic
unknown shaded[2][2], across[2][1], down[1][2] in bool
given connected(shaded) && !shaded[1][0] && loop(across, down)
maximize count(flatten(shaded), true)`;
const SMCDEL = "VARS 1, 2\nLAW Top\nOBS a: 1\nVALID? a knows whether 2\nWHERE? a knows that 1";
const ROUNDS = `puzzle knowledge
unknown x in 1..3
A sees 0
repeat until knowsValue(A, x): announce possible(A, x == 1) ? x != 1 : x != 2`;

const topOf = async (selector) => (await shown(selector).first().boundingBox()).y;

scenario(
  "a sum with several answers has their number, all of them, and the steps to one",
  sum("WRONG+WRONG=RIGHT"),
  async () => {
    await sees(".banner", "it has 21 answers");
    await press("Show all 21 answers");
    await shown(".answers .card").nth(20).waitFor();
    const answers = await shown(".answers .card").allTextContents();
    assert.equal(new Set(answers).size, 21);
    await sees(".stops .choice", /\w/);
    await press("End");
    const [wrong, , right] = (await shown(".stack .word").allTextContents()).map((row) =>
      row.replace(/\D/g, ""),
    );
    assert.match(wrong, /^\d{5}$/);
    assert.equal(2 * wrong, Number(right));
  },
);

scenario(
  "a count past 2^53 is shown exactly",
  file("puzzle logic\nunknown x[64] in bool"),
  async () => {
    await sees(".banner", "it has 18,446,744,073,709,551,616 answers");
    await sees(".more", "Show the first 1,000 answers");
  },
);

scenario(
  "all the steps can be copied, printed and downloaded",
  sum("BASE + BALL = GAMES"),
  async () => {
    await page.getByText("All the steps").click();
    const text = await shown(".sheet").textContent();
    assert.match(text, /The problem[^]*column 4[^]*\n1\. [^]*\n3\. [^]*7483 \+ 7455 = 14938/);
    assert.equal(await downloadBy("Download"), text);
    assert.match(await downloadBy("Markdown"), /^#+ The problem/m);
    assert.match(await downloadBy("LaTeX"), /\\begin\{document\}/);
    await press("Copy");
    await sees(".handout", "Copied.");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);

    await page.evaluate(() => (window.print = () => (window.wasPrinted = true)));
    await press("Print");
    assert.ok(await page.evaluate(() => window.wasPrinted));
    await page.emulateMedia({ media: "print" });
    assert.equal((await page.locator("body").innerText()).trim(), text.trim());
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

scenario(
  "on a phone, the value that was asked for comes first",
  address("cryptarithm", []),
  async () => {
    await solve("SEND + MORE = MONEY\nFind M + O + N + E + Y");
    await sees(".banner strong", "M + O + N + E + Y = 14");
    await isInSight(".banner");
    assert.ok((await topOf(".banner")) < (await topOf(".answers")));
    await solve("TWO + TWO = FOUR\nFind O");
    await sees(".banner strong", "O = 4, 5, 6, 7 or 8");
  },
  PHONE,
);

scenario(
  "how a pasted question was read, and what was ignored, stand above its answer",
  address("cryptarithm", []),
  async () => {
    await solve("Q3 (b)\n  SEND\n+ MORE\n------\n MONEY\nWhat is Y?\n(A) 1  (B) 2  (C) 3");
    await sees(".banner strong", "Y = 2. Choose B.");
    await sees(".read-as", "SEND + MORE = MONEY");
    await sees(".caveats", /Ignored: Q3/);
    assert.ok((await topOf(".caveats")) < (await topOf(".banner")));
    for (const [text, expected] of [
      ["TWO + TWO = FOUR\nFind O\nA) 4 B) 5", "No single choice"],
      ["TWO + TWO = FOUR\nHow many solutions are there?", "How many: 7"],
      // W is 2, 3, 4 or 6. The seven solutions repeat some, which count once.
      ["TWO+TWO=FOUR. Find the sum of all possible values of W", "Over all answers: 15"],
      ["TO + GO = OUT\nDecode: 8102", "GOUT"],
      ["TO + GO = OUT\nbase 8\nask OUT", "OUT = 66 (102 in base 8)"],
    ]) {
      await solve(text);
      await sees(".banner", expected);
    }
  },
);

scenario("regions and loops are drawn, and the best value is given", file(DRAWN), async () => {
  await sees(".banner.good", "The best value is 3.");
  assert.equal(await shown(".filled").getAttribute("d"), "M0 0h1v1h-1zM1 0h1v1h-1zM1 1h1v1h-1z");
  const corners = (await shown(".picture .loop").getAttribute("d")).match(/[\d.]+ [\d.]+/g);
  assert.deepEqual(corners.sort(), ["0.5 0.5", "0.5 1.5", "1.5 0.5", "1.5 1.5"]);
});

scenario("an SMCDEL file's queries are answered, and rounds counted", file(SMCDEL), async () => {
  await sees(".queries li", /VALID\?.*false/);
  await sees(".queries li", /WHERE\?.*Holds in 2 states: \{1\} \{1, 2\}/);
  await solve(ROUNDS);
  await sees(".banner", "It takes 2 rounds.");
});

scenario("caskets and knights are solved from their English", "", async () => {
  await fillBoxesFrom(`Gold: The portrait is in this casket.
Silver: The portrait is not in this casket.
Lead: The portrait is not in the gold casket.
At most one inscription is true.`);
  await sees(".banner", /silver casket/);
  await sees(".speakers", /Lead.*Rules.*At most one inscription/);
  await solve(
    "Knights always tell the truth, and knaves always lie.\nA says: We are both knaves.\nB says: A is a knave.",
  );
  await sees(".result", /A is a knave.*B is a knight/s);
  await sees(".reasoning .steps", /\w/);
});

scenario(
  "a mistyped room gets corrections to choose from, and no verdict on a guess",
  address("parlor", [
    ["blue", "The gems are in this box"],
    ["white", "This box is empty"],
    ["black", "The blue box is empty"],
  ]),
  async () => {
    await sees(".banner.wary", "The gems may be in");
    await sees(".result h2", "Probably mistyped");
    assert.equal(await shown('[data-standing="gems"]').count(), 0);
    const slip = shown(".slips li").first();
    const [said, colour] = [
      await slip.locator("q").first().textContent(),
      /in the (\w+) box\.$/.exec(await slip.locator(".faint").textContent())[1],
    ];
    const box = (await slip.locator("strong").first().textContent())
      .replace(/\W/g, "")
      .toLowerCase();
    await slip.getByRole("button").click();
    await sees(".banner.good", `The gems are in the ${colour} box.`);
    assert.equal(await words(box).first().inputValue(), said);
  },
);

scenario(
  "a result stays when its DIMACS file cannot be made",
  file(example("cheryl")),
  async () => {
    await sees(".banner", "July");
    await shown("textarea").press("Control+End");
    await page.keyboard.insertText("\ngiven zed");
    await press("Download DIMACS");
    await sees("form .problem", /no DIMACS file: unknown name 'zed'/);
    await sees(".banner", "July");
    await sees(".reasoning", "The worlds");
  },
);

scenario("a grid that is too large to draw says so", file(example("sum-product")), async () => {
  await shown(".plot").waitFor();
  await shown('input[name="bound"]').fill("500");
  await press("Solve");
  await sees(".reasoning", "There is no grid: it is drawn for at most 50,000 worlds");
});

scenario("limits and settings are told in terms of the page's controls", "", async () => {
  const tells = async (view, fields, expected) => {
    await page.goto(url + address(view, fields));
    await sees(":is(.problem, .banner)", expected);
    await shown(".working").first().waitFor({ state: "detached" });
    const told = await shown(":is(.problem, .result, .reasoning)").allInnerTexts();
    assert.doesNotMatch(told.join("\n"), /\s\(?--[a-z]|request's/);
  };
  await tells(
    "editor",
    [["text", "puzzle logic\nunknown x in 1..10^9"]],
    "make the puzzle smaller",
  );
  await tells(
    "editor",
    [
      ["text", example("sum-product")],
      ["set.bound", "100000"],
    ],
    "lower a param",
  );
  await tells(
    "editor",
    [
      ["text", example("sum-product")],
      ["set.bound", "1 +"],
    ],
    "“bound”",
  );
  await tells(
    "editor",
    [["text", "puzzle logic\nunknown x in 1..2\npuzzle logic"]],
    "one at a time",
  );
  await tells("cryptarithm", [["text", "A + B = CD + EF"]], "tick “Words may start with 0”");
  await tells(
    "cryptarithm",
    [
      ["text", "A + A = B"],
      ["base", "37"],
    ],
    "Base must be",
  );
  await tells(
    "cryptarithm",
    [
      ["text", example("queens")],
      ["base", "9"],
    ],
    "Base and the two ticks",
  );
});

scenario("a long search is stopped, and the page goes on", file(ENDLESS), async () => {
  await press("Stop");
  await sees(".result", "Stopped.");
  await solve("puzzle logic\nunknown x in 1..9\ngiven x * x == 49");
  await sees(".banner", "x = 7");
});

// Left to itself, the worker would search for ten seconds, and be seen a hundred times or more.
scenario(
  "the server's worker ends when its tab is closed",
  file(ENDLESS),
  async () => {
    await shown(".working button").waitFor();
    while (!server.workers().length) await setTimeout(50);
    await setTimeout(500); // for the quick requests to end
    assert.equal(server.workers().length, 1);
    await page.close();
    for (let looks = 0; server.workers().length; looks++) {
      assert.ok(looks < 60, "the worker runs on");
      await setTimeout(50);
    }
  },
  { only: "served" },
);
