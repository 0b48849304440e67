// What is particular to the site: its WebAssembly gives the native engine's replies, within a cap on
// memory; it is renewed; and it runs in Firefox.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { address } from "./browser.js";
import {
  isKeptOffline,
  page,
  press,
  scenario,
  sees,
  server,
  site,
  solve,
  url,
} from "./scenario.js";
import { ENDLESS } from "./server.js";

const ON_SITE = { only: "site" };

function askSite(...request) {
  return page.evaluate(async (args) => {
    const { send } = await import(new URL("engine/transport.js", location.href));
    return send(...args);
  }, request);
}

async function assertSameReplies(operation, question) {
  const native = await server.post(operation, question);
  if (native.status === 422) return false; // past the server's own bounds
  const reply = await askSite(operation, question);
  assert.deepEqual(reply, native.json, `${operation} ${question.text.slice(0, 200)}`);
  return true;
}

scenario(
  "every example gets the native engine's replies",
  "",
  async (t) => {
    const { examples } = (await server.request("/api/examples")).json;
    assert.ok(examples.length > 20);
    assert.deepEqual((await askSite("examples")).examples, examples);
    let compared = 0;
    for (const { text } of examples) {
      compared += await assertSameReplies("solve", { text, display: true });
      for (const operation of ["read", "count", "check", "explain", "emit"])
        compared += await assertSameReplies(operation, { text });
    }
    t.diagnostic(`${compared} replies of ${6 * examples.length}`);
    assert.ok(compared > 5 * examples.length);
  },
  ON_SITE,
);

// 2^32 + 1 would pass for 1 in 32 bits.
const PAST_32_BITS = [
  "unknown x[4294967297] in bool",
  "unknown x[65536][65536] in bool",
  "unknown x in 0..4294967296",
  "unknown x[2] in bool\ngiven x[4294967297]",
  "unknown x[2] in bool\nunknown i in [0, 4294967297]\ngiven x[i]",
  'unknown x in bool\nask "ab"[4294967297]',
  "unknown x in bool\nask len(1..4294967298)",
  "unknown x in bool\nrepeat 4294967297: given x",
  "unknown x in bool\nask 2 ^ 4294967297",
  "unknown x in [1, 4294967297, 2^63 - 1, -2^63, 2^64 + 1]\nask x, x * x, x // 3",
  "unknown x, y in [3, 4294967299, 10^18]\ngiven x - y == 4294967296",
  "unknown x[33] in bool\ngiven sum([x[i] * 2^i for i in 0..32]) == 4294967297",
];

scenario(
  "numbers past 32 bits get the native engine's replies",
  "",
  async () => {
    const texts = [
      ...PAST_32_BITS.map((lines) => `puzzle logic\n${lines}`),
      "puzzle knowledge\nunknown x, y in 1..65536\nA sees x",
      "puzzle knowledge\nunknown x[33] in bool\nA sees x[0]\nannounce all(x)",
      "AB * 4294967297 = 51539607564",
      "ABCDEFGHIJ * 9 = 8888888889 * 10 - A * 0",
      "p cnf 4294967297 1\n1 0",
      "p cnf 2 1\n4294967297 0",
      "p cnf 70 1\n1 2 0",
    ];
    for (const text of texts) {
      assert.ok(await assertSameReplies("solve", { text, display: true }));
      assert.ok(await assertSameReplies("count", { text }));
    }
  },
  ON_SITE,
);

scenario(
  "a request past the cap on memory is refused, and the next is answered",
  "",
  async () => {
    const text = "puzzle logic\nunknown x[200000000] in bool";
    const { error } = await askSite("solve", { text, max: { expansion: 2e9 } });
    assert.match(error.message, /memory/);
    assert.equal((await askSite("count", { text: "TO + GO = OUT" })).count, 1);
  },
  ON_SITE,
);

scenario(
  "Stop ends the worker",
  address("editor", []),
  async () => {
    await solve(ENDLESS);
    await page.getByText("Solving…").waitFor();
    const ended = new Promise((resume) => {
      for (const worker of page.workers()) worker.on("close", resume);
      page.on("worker", (worker) => worker.on("close", resume));
    });
    await press("Stop");
    await Promise.race([ended, page.waitForEvent("crash")]);
  },
  ON_SITE,
);

scenario(
  "a new version takes over once the old one is closed",
  "",
  async () => {
    await isKeptOffline();
    site.edits = {
      "offline.js": (text) => text.replace(/VERSION = "\w+"/, 'VERSION = "next"'),
      "index.html": (text) => text.replace("Which box", "Renewed: which box"),
    };
    await page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((resume) => setTimeout(resume, 20));
    });
    await sees("h1", /^Which box/);
    for (let visits = 0; !(await page.getByText("Renewed").count()); visits++) {
      assert.ok(visits < 20, "the old version stays");
      await page.goto("about:blank");
      await page.goto(url);
    }
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  },
  ON_SITE,
);

// Playwright cannot drive an ordinary Firefox. So a page beside the site frames it, and reports.
test("Firefox solves and explains a sum on the site", { timeout: 120_000 }, async (t) => {
  const start = site.url + address("cryptarithm", [["text", "BASE + BALL = GAMES"]]);
  const watcher = readFileSync(new URL("watcher.html", import.meta.url));
  const reported = new Promise((resume) => {
    site.elsewhere = (request, response) => {
      response.writeHead(200, { "Content-Type": "text/html" }).end(watcher);
      if (request.url.startsWith("/report")) resume(decodeURIComponent(request.url));
    };
  });
  Object.assign(site, { isDown: false, edits: {} });
  const profile = mkdtempSync(`${tmpdir()}/pzlsat-firefox-`);
  writeFileSync(
    `${profile}/user.js`,
    'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n',
  );
  const watching = new URL(`/watch?${encodeURIComponent(start)}`, site.url);
  const firefox = spawn(
    process.env.FIREFOX,
    ["--headless", "--no-remote", "--profile", profile, watching],
    {
      stdio: "ignore",
      env: { ...process.env, HOME: profile },
    },
  );
  t.after(async () => {
    if (firefox.kill()) await once(firefox, "exit");
    rmSync(profile, { recursive: true, maxRetries: 10 });
  });
  assert.match(await reported, /The answer is unique[^]*7483 \+ 7455 = 14938[^]*Step by step/);
});
