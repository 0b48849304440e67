// What is typed or pasted is neither misread nor lost, and a mistake in it is shown where it is.

import assert from "node:assert/strict";
import { address } from "./browser.js";
import {
  PHONE,
  fillBoxesFrom,
  holds,
  isInSight,
  page,
  paste,
  press,
  scenario,
  sees,
  shown,
  solve,
  url,
  words,
} from "./scenario.js";
import { example } from "./server.js";

const typed = (colour) => words(colour).evaluateAll((all) => all.map(({ value }) => value));

const FIRST_ROOM = [
  ["blue", "The gems are in this box"],
  ["white", "This box is empty"],
  ["black", "The blue box has the gems"],
];

scenario("a formula that outlives its words is plainly shown, and can be dropped", "", async () => {
  await words("black").fill("This box is white");
  await shown(".box.blue summary").click();
  await shown(".box.blue .if-true").fill("black.hasGems");
  await shown(".box.blue summary").click();
  await sees(".box.blue .reading", "black.hasGems");
  await words("blue").fill("The gems are in the white box");
  await sees(".box.blue .caution", "The formula counts, not the words.");
  assert.ok(await shown(".box.blue .if-true").isVisible());
  await press("Solve");
  await sees(".banner", /in the black box.*On the blue box, a formula counts/);
  await press("Use the words");
  await sees(".banner", "The gems are in the white box.");
});

scenario("statements that are typed in one field are split", "", async () => {
  const [first, second] = ["This box is blue", "The gems are in the white box"];
  const joined = [". ", ".", "; ", ", ", " / ", " - ", " ", "\n"].map((gap) => first + gap + second);
  for (const text of [...joined, `1. ${first} 2. ${second}`, `"${first}" "${second}"`]) {
    await press("Clear");
    await words("blue").fill(text);
    await words("white").fill("This box is black");
    await press("Solve");
    await sees(".banner", "The gems are in the white box.");
    assert.deepEqual(await typed("blue"), [first, second], text);
  }
  await page.reload();
  await sees(".banner", "The gems are in the white box.");
  assert.deepEqual(await typed("blue"), [first, second]);
});

scenario("a statement that speaks of the one above it is split from that one", "", async () => {
  await words("blue").fill("This box is empty, that is not true");
  await press("Solve");
  await sees(".caution", "split into 2 statements");
  assert.deepEqual(await typed("blue"), ["This box is empty", "that is not true"]);
});

scenario("one statement is not split, and a split can be undone", "", async () => {
  for (const whole of [
    "If this box is empty, the white box is true.",
    "This box is empty, and the white box is true",
    "This box is blue, the white box is empty, and the black box is true",
    'The statement "This box is empty. Truly" is false',
  ]) {
    await words("blue").fill(whole);
    await press("Solve");
    await page.waitForURL((now) => now.hash === address("parlor", [["blue", whole]]));
  }
  const both = "This box is blue. This box is white.";
  await words("blue").fill(both);
  await words("white").fill("This box is white");
  await press("Solve");
  await sees(".banner", "no solution"); // no box is all false
  await press("Join them again");
  await sees(".banner", "The gems may be in");
  await page.reload();
  await sees(".caution", "These sentences count as one statement.");
  assert.deepEqual(await typed("blue"), [both]);
  await press("Split them");
  await sees(".banner", "no solution");

  await words("black").fill("This box is empty. ".repeat(4));
  await press("Solve");
  await sees(".box.black .caution", "These are 4 statements");
  assert.equal(await shown(".banner").count(), 0);
});

scenario(
  "Enter goes on to the next box, and solves after the last",
  "",
  async () => {
    await words("blue").focus();
    for (const [colour, text] of FIRST_ROOM) {
      const hint = await shown(`.box.${colour} .words:focus`).getAttribute("enterkeyhint");
      assert.equal(hint, colour === "black" ? "go" : "next");
      assert.equal(await shown(".banner").count(), 0);
      await page.keyboard.insertText(text);
      await page.keyboard.press("Enter");
    }
    await sees(".banner", "The gems are in the black box.");
    await isInSight(".banner");
  },
  PHONE,
);

scenario("Enter comes back to a box that was skipped, and lets it stay blank", "", async () => {
  await words("white").fill("This box is white");
  await words("black").fill("The gems are not in the blue box");
  await page.keyboard.press("Enter");
  await shown(".box.blue .words:focus").press("Enter");
  await sees(".banner", "Nothing is written on the blue box.");
});

scenario("solving half a room leaves its empty fields, and says that they are", "", async () => {
  await words("blue").fill("This box is blue");
  await shown(".box.blue .add").click();
  await press("Solve");
  await sees(".banner", "Nothing is written on the white and black boxes.");
  assert.equal(await shown(".words").count(), 4);
  await page.reload();
  await sees(".banner", "Nothing is written");
  assert.equal(await shown(".words").count(), 3);
});

const DRAFTS = {
  parlor: ["This box is half ty", () => page.getByText("A first puzzle").click()],
  cryptarithm: ["HALF + TY", () => press("A sum")],
  editor: [
    "puzzle logic\nunknown half",
    () => shown("select").selectOption({ label: "Sum and Product" }),
  ],
};

for (const [view, [draft, pickExample]] of Object.entries(DRAFTS)) {
  scenario(
    `a draft in the ${view} view outlasts a reload, Clear and an example`,
    address(view, []),
    async () => {
      const field = () => shown("textarea").first();
      await field().fill(draft);
      await page.reload();
      await holds(draft);
      for (const replace of [() => press("Clear"), pickExample]) {
        await replace();
        assert.notEqual(await field().inputValue(), draft);
        await page.reload();
        await page.getByRole("button", { name: "Bring back the draft" }).click();
        assert.equal(await field().inputValue(), draft);
      }
      await press("Clear");
      await press("Forget them");
      await page.reload();
      assert.ok(await shown(".drafts").isHidden());
    },
  );
}

scenario(
  "changes to a solved puzzle outlast a reload, but do not hide another link",
  address("parlor", FIRST_ROOM),
  async () => {
    await words("white").fill("This box is half ty");
    await page.locator("#import-text").fill("Blue: half pas");
    await page.reload();
    await holds("This box is half ty");
    await holds("Blue: half pas");
    assert.equal(await shown(".banner").count(), 0);
    await page.goto(`${url}icon.svg`);
    await page.goto(url + address("parlor", [["white", "This box is white"]]));
    await holds("This box is white");
    await sees(".drafts", "half ty");
  },
);

scenario(
  "on a phone, a mistake is brought into sight",
  "",
  async () => {
    for (const [colour, text] of FIRST_ROOM) await words(colour).fill(text);
    await words("blue").fill("The gems are in this bxo");
    await press("Solve");
    await page.waitForURL(/bxo/);
    await isInSight(".box.blue .problem");
    await fillBoxesFrom("https://example.org/?data=e30");
    await isInSight(".import .problem");

    await page.goto(url + address("editor", []));
    await solve(`puzzle logic\ngiven zed\n${"# a long file\n".repeat(80)}`);
    await isInSight(".copy mark");
    await isInSight(".problem");
    await page.goto(url + address("cryptarithm", []));
    await shown('[name="base"]').fill("99");
    await solve("A + A = B");
    await isInSight(".banner.bad");
  },
  PHONE,
);

scenario("the page's own address opens when it is pasted", "", async () => {
  await fillBoxesFrom(url + address("parlor", FIRST_ROOM));
  await sees(".banner", "The gems are in the black box.");
  await fillBoxesFrom((url + address("parlor", FIRST_ROOM)).slice(0, -9));
  await sees(".import .problem", "cut off");
  await fillBoxesFrom(
    ` https://example.org/pzlsat/${address("cryptarithm", [["text", "TO+GO=OUT"]])}\n`,
  );
  await sees(".answers", "21 + 81 = 102");
  await paste(shown("textarea"), url + address("editor", [["text", example("cheryl")]]));
  await sees(".banner", "July");
});

scenario("the warnings of the older tool's link are shown", "", async () => {
  const query = new URLSearchParams({
    blueCount: 1,
    whiteCount: 1,
    blackCount: 0,
    Blue_s1_true_code: "blue.hasGems || white.hasGems && black.isEmpty",
    White_s1_true_code: "false",
  });
  await fillBoxesFrom(`https://example.org/?${query}`);
  await sees(".caveats", /Warning:.*&&/);
  await page.goto(`${url}?${query}`);
  await sees(".banner", "The gems");
  await sees(".caveats", /Warning:.*&&/);
  await page.reload();
  await sees(".caveats", /Warning:.*&&/);
});

scenario("a room on one line keeps each statement whole, however it is entered", "", async () => {
  const said = [
    "THE GEMS ARE IN THIS BOX",
    "THE GEMS ARE NOT IN THIS BOX",
    "THE GEMS ARE IN THE BLUE BOX",
  ];
  const line = `Blue: ${said[0]} White: ${said[1]} Black: ${said[2]}`;
  const ways = [
    () => fillBoxesFrom(line),
    () => paste(words("blue"), line),
    () =>
      words("blue")
        .fill(line)
        .then(() => press("Solve")),
  ];
  for (const enter of ways) {
    await press("Clear");
    await enter();
    await sees(".banner", "The gems are in the black box.");
    assert.deepEqual((await Promise.all(["blue", "white", "black"].map(typed))).flat(), said);
  }
});

scenario(
  "the editor has syntax help, and each of its examples is solved",
  address("editor", []),
  async () => {
    await page.getByText("Syntax help").click();
    const examples = await shown(".properties button").all();
    assert.ok(examples.length > 15);
    for (const each of examples) {
      await each.click();
      await sees(".copy", await each.textContent());
      await sees(".banner:is(.good, .wary)", "answer");
      assert.equal(await shown(".caveats").count(), 0);
    }
  },
);
