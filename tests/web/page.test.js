// The page's three views, and its addresses.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { address } from "./browser.js";
import {
  downloadBy,
  holds,
  page,
  paste,
  press,
  scenario,
  sees,
  shown,
  url,
  words,
} from "./scenario.js";
import { example } from "./server.js";

// The three generations of the older tool's links, to the same puzzle.
function oldLinks() {
  const said = {
    blue: ["Café", "black.hasGems"],
    white: ["", "false"],
    black: ["Plain", "!white.isTrue && this.hasGems"],
  };
  const boxes = Object.entries(said);
  const capital = (colour) => colour[0].toUpperCase() + colour.slice(1);
  const data = (name, key, encoding) => {
    const box = (label, code) => ({
      count: 1,
      statements: [{ true: { label, [key]: code }, false: { label: "", [key]: `!( ${code} )` } }],
    });
    const json = JSON.stringify(
      Object.fromEntries(boxes.map(([colour, s]) => [name(colour), box(...s)])),
    );
    return `?data=${Buffer.from(json, "latin1").toString(encoding)}`;
  };
  const form = boxes.flatMap(([colour, [label, code]]) => [
    [`${colour}Count`, "1"],
    [`${capital(colour)}_s1_true_label`, label],
    [`${capital(colour)}_s1_true_code`, code],
    [`${capital(colour)}_s1_false_code`, `!(${code})`],
  ]);
  return [
    `?${new URLSearchParams(form)}`,
    data(capital, "code", "base64"),
    data(String, "jexl_code", "base64url"),
  ];
}

scenario("a Parlor puzzle is typed in English and solved by keyboard alone", "", async () => {
  const tabTo = async (colour) => {
    for (let i = 0; i < 10 && !(await shown(`.box.${colour} .words:focus`).count()); i++)
      await page.keyboard.press("Tab");
  };
  const said = {
    blue: "The gems are in this box",
    white: "This box is empty",
    black: "The blue box is empty",
  };
  for (const [colour, text] of Object.entries(said)) {
    await tabTo(colour);
    await page.keyboard.insertText(text);
  }
  await sees(".box.black .reading", "blue.isEmpty");
  await page.keyboard.press("Enter");
  await sees(".banner", "The gems may be in");
  await page.keyboard.press("Control+A");
  await page.keyboard.insertText("The blue box has the gems");
  await page.keyboard.press("Enter");
  await sees(".banner", "The gems are in the black box.");
  assert.deepEqual(await shown(".prize").allTextContents(), ["Empty", "Empty", "Gems"]);
  assert.deepEqual(await shown(".truth").allTextContents(), ["false", "true", "false"]);
  await shown(".case-list summary").nth(1).press("Enter");
  await sees(".case-list details[open] p", /\w+/);
});

scenario("a box takes up to three statements, or none", "", async () => {
  await shown(".box.blue .add").click();
  await shown(".box.blue .add").click();
  assert.equal(await words("blue").count(), 3);
  assert.ok(await shown(".box.blue .add").isHidden());
  await shown(".box.white .remove").click();
  await words("blue").nth(2).fill("The gems are in the white box");
  await words("black").fill("This box is blue");
  await press("Solve");
  await sees(".banner", "The gems are in the white box.");
});

scenario("the if-false formula is the negation until it is overridden", "", async () => {
  await words("white").fill("This box is white");
  await shown(".box.blue summary").click();
  await shown(".box.blue .if-true").fill("black.hasGems");
  assert.equal(await shown(".box.blue .if-false").inputValue(), "!(black.hasGems)");
  await press("Solve");
  await sees(".banner", "blue or white box");
  await shown(".box.blue .if-false").fill("blue.hasGems");
  await shown(".box.blue .if-true").fill("false");
  await press("Solve");
  await sees(".banner", "The gems are in the blue box.");
});

scenario("each mistake in a room is marked in its own statement", "", async () => {
  await words("blue").fill('The word "gems" is on this bxo');
  await shown(".box.white summary").click();
  await shown(".box.white .if-true").fill("'💎' == '' || blak.hasGems");
  await words("black").fill("This box is empty");
  await sees(".box.blue .problem mark", /^bxo$/);
  await sees(".box.blue .problem", "open Formula");
  await sees(".box.white .problem mark", /^blak$/);
  await sees(".box.black .reading", "black.isEmpty");
});

scenario("every example in the Parlor's help loads and is solved", "", async () => {
  await shown(".help summary").click();
  const examples = await shown(":is(.example-list, .properties) button").all();
  assert.ok(examples.length > 20);
  for (const each of examples) {
    await each.dispatchEvent("click");
    await sees(".banner:is(.good, .wary)", "answer");
    await page.getByRole("link", { name: "Parlor" }).click();
  }
});

scenario("a link of the older tool fills the form", "", async () => {
  for (const link of oldLinks()) {
    await press("Clear");
    await page.locator("#import-text").fill(`https://example.org/solver/${link}`);
    await press("Fill the boxes");
    await sees(".banner", "The gems are in the black box.");
    assert.equal(await words("blue").inputValue(), "Café");
    assert.equal(await shown(".box.blue .if-true").inputValue(), "black.hasGems");
  }
  await page.locator("#import-text").fill(`https://example.org/${oldLinks()[2].slice(0, -20)}`);
  await press("Fill the boxes");
  await sees(".import .problem", "cut off");
});

scenario("the older tool's query works at the page's own address", oldLinks()[2], async () => {
  await sees(".banner", "The gems are in the black box.");
  assert.equal(new URL(page.url()).search, "");
});

scenario("a whole puzzle that is pasted into one statement fills all the boxes", "", async () => {
  await paste(words("white"), "Blue: This statement is false\nWhite:\nBlack: This box is blue");
  await sees(".banner", "no solution");
  assert.equal(await words("black").inputValue(), "This box is blue");
  await press("Edit as a file");
  await sees(".copy", 'blue says "This statement is false"');
});

scenario("markup in a user's text stays text", "", async () => {
  const label = "<script>alert(1)</script><img src=x onerror=alert(2)>";
  const assertNoMarkup = async () =>
    assert.equal(await page.locator("main :is(script, img)").count(), 0);
  await words("blue").fill(label);
  await sees(".box.blue .problem", label);
  await assertNoMarkup();
  await shown(".box.blue summary").click();
  await shown(".box.blue .if-true").fill("this.hasGems");
  await words("white").fill("This box is black");
  await press("Solve");
  await sees(".reasoning", label);
  await assertNoMarkup();
  await page.goto(
    url +
      address("editor", [
        [
          "text",
          `puzzle logic
unknown x, y in ["${label}", "b"]
given "${label}": x != "b" && x == y`,
        ],
      ]),
  );
  for (const place of [".result", ".ticks", ".stops", ".copy"]) await sees(place, label);
  await assertNoMarkup();
});

scenario(
  "a sum is stacked, and its steps light up their columns",
  address("cryptarithm", []),
  async () => {
    await shown("textarea").fill("  BASE\n+ BALL\n------\n GAMES");
    await press("Solve");
    await sees(".answers", "7483 + 7455 = 14938");
    await press("End");
    await sees(".total .word", "1G4A9M3E8S");
    await press("Start");
    await sees(".total .word", "GAMES");
    await press("Next ›");
    await sees(".total .word", "1GAMES");
    assert.ok((await shown(".numbers .lit").allTextContents()).includes("5"));
    await press("Next ›");
    assert.deepEqual(await shown(".numbers .lit").allTextContents(), ["2", "1"]);

    assert.match(await downloadBy("Download DIMACS"), /^p cnf \d+ \d+$/m);
  },
);

scenario(
  "back, forward and reload restore the input and its answer",
  address("cryptarithm", []),
  async () => {
    const sums = { "ΑΒ + ΒΑ = ΓΑΓ": "29 + 92 = 121", "Я + ББ = ЯДД + 0\nЯ = 1": "99" };
    const expectSum = async (text) => {
      await holds(text);
      await sees(".answers", sums[text]);
    };
    const [first, second] = Object.keys(sums);
    for (const text of [first, second]) {
      await shown("textarea").fill(text);
      await shown("textarea").press("Control+Enter");
      await expectSum(text);
    }
    await page.getByRole("link", { name: "Parlor" }).click();
    await sees("h1", "gems");
    await page.goBack();
    await expectSum(second);
    await page.goBack();
    await expectSum(first);
    await page.reload();
    await expectSum(first);
    await page.goForward();
    await expectSum(second);
  },
);

scenario(
  "a knowledge puzzle's grid thins out, and a world tells why it went",
  address("editor", []),
  async () => {
    await shown("select").selectOption({ label: "Sum and Product" });
    await sees(".banner", /x = 4\W+y = 13/);
    await press("Start");
    const left = async () =>
      (
        await shown("path.alive").evaluateAll((paths) =>
          paths.map((path) => path.getAttribute("d")).join(""),
        )
      ).split("M").length - 1;
    for (const count of [2304, 1712, 145, 86]) {
      assert.equal(await left(), count);
      await press("Next ›");
    }
    assert.equal(await left(), 1);

    const { width, height } = await shown(".plot").boundingBox(); // x is 2 to 49 and y is 3 to 97
    await shown(".plot").click({ position: { x: (width * 9.5) / 95, y: (height * 2.5) / 48 } });
    await sees(".why", /x = 4, y = 12 goes at line 11.*16/);
    await page.keyboard.press("ArrowRight");
    await sees(".why", "x = 4, y = 13 is a solution");

    await shown('input[name="bound"]').fill("65");
    await page.keyboard.press("Enter");
    await sees(".banner", "no solution");
    await page.reload();
    await holds("65");
    await sees(".banner", "no solution");
  },
);

scenario(
  "a logic puzzle's error is marked at its place, and then it is solved",
  address("editor", []),
  async () => {
    const text = 'puzzle logic\nunknown x, y in 1..20\ngiven "💎": x * y == 36 && x - zed == 5';
    await shown("textarea").fill(text);
    await press("Solve");
    await sees(".copy mark", /^zed$/);
    await shown(".problem button").click();
    assert.equal(
      await shown("textarea").evaluate((area) => area.selectionStart),
      text.indexOf("zed"),
    );
    await shown("textarea").fill(text.replace("zed", "y"));
    await press("Solve");
    await sees(".banner", /x = 9\W+y = 4/);
    await sees(".stops", "400 worlds");
  },
);

// addresses.json is only ever added to.
scenario("the addresses of every release still open", "", async () => {
  for (const kept of JSON.parse(readFileSync(new URL("addresses.json", import.meta.url), "utf8"))) {
    await page.goto(url + kept.address);
    await sees(".result", kept.result);
    for (const value of kept.inputs) await holds(value);
  }
});

scenario(
  "an address that is cut off, or from a later release, says so",
  "#view=parlor&blue=The+ge",
  async () => {
    await page.getByText("damaged or cut off").waitFor();
    await page.goto(`${url}#view=other&v=2`);
    await page.getByText("a later release").waitFor();
  },
);

scenario("no view is wider than a phone", "", async () => {
  await page.setViewportSize({ width: 340, height: 700 });
  const views = {
    parlor: [
      ["blue", "The gems are in the black box"],
      ["white", "This box is blue"],
    ],
    cryptarithm: [["text", "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS"]],
    editor: [["text", example("cheryl")]],
  };
  for (const [view, fields] of Object.entries(views)) {
    await page.goto(url + address(view, fields));
    await sees(".reasoning .prose", /\w/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340, view);
  }
});

scenario("the licences are a click away", "", async () => {
  await page.getByRole("link", { name: "Licences" }).click();
  for (const name of ["PicoSAT", "GMP", "Jansson", "utf8proc", "Emscripten"])
    await page.getByText(name).waitFor();
});
