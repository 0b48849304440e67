// 2,000 requests from 20 clients, good and bad mixed: each reply is right or a clear error, and the
// server holds no more at the end than it did early on.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { Agent } from "node:http";
import { test } from "node:test";
import { ENDLESS, example, startServer } from "./server.js";

const CLIENTS = 20;
const REQUESTS = 2000;
const WARM_UP = 400;
const SLACK_KIB = 1024; // a leak of 0.7 KiB a request would pass it

const OVERSIZED = JSON.stringify({ text: "A".repeat(1_200_000) });
const [PARLOR, CHERYL] = [example("parlor"), example("cheryl")];

const solving = (question) => ({ path: "/api/solve", body: JSON.stringify(question) });

const answer = (expected) => (reply) =>
  assert.deepEqual(reply.json.solutions, [expected], reply.text);

const refusal = (status, message) => (reply) => {
  assert.equal(reply.status, status, reply.text);
  assert.match(reply.json.error.message, message);
};

function cutShort(reply) {
  if (reply.status !== 200) return refusal(422, /time/)(reply);
  assert.equal(reply.json.verdict, "unknown");
  assert.match(reply.json.cut_short, /time/);
}

// Where it can, the right reply depends on the request's number, so that a mix-up would show.
function requestNumber(n) {
  if (n % 50 === 7) return [{ path: "/api/solve", body: OVERSIZED }, refusal(413, /too large/)];
  if (n % 50 === 23) return [solving({ text: ENDLESS, timeout: 0.05 }), cutShort];
  const kinds = [
    [
      solving({ text: `puzzle logic\nunknown x in 0..${REQUESTS}\ngiven 3 * x == ${3 * n}` }),
      answer({ x: n }),
    ],
    [solving({ text: "BASE+BALL=GAMES" }), answer({ B: 7, A: 4, S: 8, E: 3, L: 5, G: 1, M: 9 })],
    [solving({ text: PARLOR }), answer({ gems: "black" })],
    [solving({ text: CHERYL }), answer({ month: "July", day: 16 })],
    [solving({ text: `puzzle logic\ngiven name${n}` }), refusal(400, new RegExp(`'name${n}'`))],
    [{ path: "/api/solve", body: '{"text": "A+A=B"'.slice(0, n % 16) }, refusal(400, /not JSON/)],
    [{ path: `/api/${n}` }, refusal(404, /nothing/)],
    [{ path: "/" }, (reply) => assert.match(reply.text, /^<!doctype html>[^]*<\/html>\n$/)],
  ];
  return kinds[n % kinds.length];
}

async function send(server, from, to) {
  let next = from;
  const client = async () => {
    const agent = new Agent({ keepAlive: true });
    while (next < to) {
      const [{ path, body }, check] = requestNumber(next++);
      check(await server.request(path, { body, agent }));
    }
    agent.destroy();
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

// The request lets the server see that the clients have gone.
async function footprint(server) {
  await server.request("/", { agent: false });
  const folder = `/proc/${server.child.pid}`;
  const kib = Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`${folder}/status`, "utf8"))[1]);
  return { kib, descriptors: readdirSync(`${folder}/fd`).length };
}

test("under load every reply is right or a clear error, and memory stays flat", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  await send(server, 0, WARM_UP);
  const early = await footprint(server);
  await send(server, WARM_UP, REQUESTS);
  const late = await footprint(server);
  t.diagnostic(`${early.kib} KiB after ${WARM_UP} requests, ${late.kib} KiB after ${REQUESTS}`);
  assert.ok(late.kib <= early.kib + SLACK_KIB);
  assert.ok(late.descriptors <= early.descriptors + CLIENTS);
  assert.deepEqual(server.workers(), []);
});
