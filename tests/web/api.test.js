// The JSON API, and what the server refuses.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ENDLESS, PZLSAT, example, startServer } from "./server.js";

const server = await startServer();
after(() => server.stop());

async function reply(endpoint, question) {
  const { status, json } = await server.post(endpoint, question);
  assert.equal(status, 200, JSON.stringify(json));
  return json;
}

async function assertRefused(request, status, message) {
  const response = await request;
  assert.equal(response.status, status, response.text);
  assert.match(response.json.error.message, message);
  return response;
}

async function firstWorker(of) {
  while (!of.workers().length) await sleep(5);
  return of.workers()[0];
}

test("solve gives the command's JSON, and a sum's columns", async () => {
  const solved = await reply("solve", { text: "SEND + MORE = MONEY" });
  assert.equal(solved.verdict, "unique");
  assert.deepEqual(solved.solutions, [{ S: 9, E: 5, N: 6, D: 7, M: 1, O: 0, R: 8, Y: 2 }]);
  assert.match(solved.shown[0], /9567 \+ 1085 = 10652/);
  assert.deepEqual(solved.stacks[0].below, [{ places: [..."MONEY"], shift: 0, factors: [] }]);
  assert.deepEqual(solved.stacks[0].columns[4], { name: "column 5", carry: "c4" });
});

test("solve takes the settings and a limit", async () => {
  const count = async (settings) =>
    (await reply("solve", { text: "A + A = B", ...settings })).count;
  assert.equal(await count({}), 4);
  assert.equal(await count({ base: 16 }), 7);
  assert.equal(await count({ shared_digits: true }), 5);
  assert.equal(await count({ text: "AB + B = AC", leading_zeros: true, base: 4 }), 2);
  const few = await reply("solve", { text: "A + A = B", limit: 2 });
  assert.deepEqual([few.solutions.length, few.complete], [2, false]);
  assert.equal(
    (await reply("solve", { text: example("sum-product"), set: { bound: 65 } })).verdict,
    "none",
  );
});

test("explain follows a candidate, and lists a room's cases", async () => {
  const { why } = await reply("explain", { text: example("sum-product"), why: "x=4,y=12" });
  assert.equal(why.possible, false);
  const { candidates } = await reply("explain", { text: example("parlor"), cases: true });
  assert.deepEqual(
    candidates.filter((each) => !each.contradicts).map((each) => each.gems),
    ["black"],
  );
});

test("read gives params and formulas, and warnings come with their place", async () => {
  assert.deepEqual(await reply("read", { text: example("sum-product") }), {
    kind: "knowledge",
    params: { bound: "100" },
  });
  const room = await reply("read", { text: "puzzle boxes\nwhite says true || false && false" });
  assert.equal(room.statements.white[0].formula, "true || (false && false)");
  assert.equal(room.warnings[0].line, 2);
});

test("emit gives what the command does", async () => {
  const { dimacs } = await reply("emit", { text: "A + A = B" });
  assert.equal(dimacs, spawnSync(PZLSAT, ["emit", "A + A = B"], { encoding: "utf8" }).stdout);
});

test("the examples are built in", async () => {
  const { examples } = (await server.request("/api/examples")).json;
  const cheryl = examples.find(({ name }) => name === "cheryl.pzl");
  assert.deepEqual(cheryl, { name: "cheryl.pzl", kind: "knowledge", text: example("cheryl") });
});

test("an error has its line and column", async () => {
  const text = "puzzle logic\nunknown é in 1..3\ngiven é == z";
  const { json } = await assertRefused(server.post("solve", { text }), 400, /'z'/);
  assert.deepEqual([json.error.line, json.error.column], [3, 12]);
});

test("a malformed request is refused with the reason", async () => {
  const bodies = [
    ["", /not JSON/],
    ['{"text": "A+A=B"', /not JSON/],
    [Buffer.from('{"text": "\xff"}', "latin1"), /not JSON/],
    ["[]", /'text'/],
    ['{"text": 7}', /must be a string/],
    ['{"text": "A+A=B", "limit": 0}', /from 1 to 1000/],
    ['{"text": "A+A=B", "timeout": 3600}', /timeout/],
    ['{"txet": "A+A=B"}', /did you mean 'text'/],
  ];
  for (const [body, message] of bodies)
    await assertRefused(server.request("/api/solve", { body }), 400, message);
});

test("a request can name no file and no solver", async () => {
  const path = new URL("../../examples/parlor.pzl", import.meta.url).pathname;
  assert.notEqual((await server.post("solve", { text: path })).json.kind, "boxes");
  await assertRefused(
    server.post("solve", { text: "A+A=B", solver: "cadical" }),
    400,
    /no field 'solver'/,
  );
  await assertRefused(server.request("/../examples/parlor.pzl"), 404, /nothing/);
});

test("a foreign Host or Origin is refused", async () => {
  const own = `127.0.0.1:${server.port}`;
  const foreign = [
    { Host: "example.org" },
    { Host: `${own}.example.org` },
    { Origin: "http://example.org" },
    { Origin: `https://${own}` },
    { Origin: "null" },
  ];
  for (const headers of foreign) {
    await assertRefused(server.request("/", { headers }), 403, /Host or Origin/);
    await assertRefused(
      server.post("solve", { text: "A+A=B" }, { headers }),
      403,
      /Host or Origin/,
    );
  }
  const headers = { Host: `localhost:${server.port}`, Origin: `http://localhost:${server.port}` };
  assert.equal((await server.post("solve", { text: "A+A=B" }, { headers })).status, 200);
});

test("every reply has a strict content security policy", async () => {
  for (const path of ["/", "/main.js", "/api/examples", "/missing"]) {
    const policy = (await server.request(path)).headers["content-security-policy"];
    assert.match(policy, /^default-src 'none'; script-src 'self';/);
    assert.doesNotMatch(policy, /unsafe|\*/);
  }
  assert.equal(
    (await assertRefused(server.request("/api/solve"), 405, /method/)).headers.allow,
    "POST",
  );
});

test("an oversized request is refused, whether or not it announces its size", async () => {
  const question = { text: "A".repeat(2 << 20) };
  await assertRefused(server.post("solve", question), 413, /1 MiB/);
  await assertRefused(
    server.post("solve", question, { headers: { "Transfer-Encoding": "chunked" } }),
    413,
    /1 MiB/,
  );
});

test("an overlong request is cut short, and says so", async () => {
  const { status, json } = await server.post("solve", { text: ENDLESS, timeout: 0.3 });
  assert.match(status === 200 ? json.cut_short : json.error.message, /time/);
  assert.ok(status === 422 || json.verdict === "unknown");
});

test("a worker runs under limits, and the server outlives it", async () => {
  const request = server.post("solve", { text: ENDLESS });
  const worker = await firstWorker(server);
  while (!/Max open files +0 /.test(readFileSync(`/proc/${worker}/limits`, "utf8"))) await sleep(5);
  assert.match(readFileSync(`/proc/${worker}/limits`, "utf8"), /Max address space +1073741824 /);
  process.kill(worker, "SIGKILL");
  await assertRefused(request, 500, /worker stopped/);
  assert.equal((await reply("solve", { text: "A + A = B" })).count, 4);
});

test("a worker is stopped when its client goes", async () => {
  const body = JSON.stringify({ text: ENDLESS });
  const head = `POST /api/count HTTP/1.0\r\nHost: localhost:${server.port}`;
  const client = connect(server.port, "127.0.0.1");
  client.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  await firstWorker(server);
  const lastWords = (await client.end().toArray()).join("");
  assert.doesNotMatch(lastWords, /time limit/);
  assert.deepEqual(server.workers(), []);
});

test("workers and waiting requests are bounded, and stopping leaves no worker behind", async () => {
  const busy = await startServer();
  const requests = Array.from({ length: 65 }, () =>
    busy.post("solve", { text: ENDLESS }, { agent: false }),
  );
  await assertRefused(Promise.race(requests), 503, /busy/);
  const workers = busy.workers();
  assert.equal(workers.length, 4);
  assert.equal(await busy.stop(), 0);
  await Promise.allSettled(requests);
  for (const worker of workers) assert.throws(() => process.kill(worker, 0), /ESRCH/);
});

test("a port that is taken is an error", () => {
  const { status, stderr } = spawnSync(PZLSAT, ["serve", "--port", server.port], {
    encoding: "utf8",
  });
  assert.equal(status, 2);
  assert.match(stderr, /cannot listen on port/);
});
