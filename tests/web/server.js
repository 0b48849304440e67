// Starts `pzlsat serve` on a free port, and talks to it.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import { createInterface } from "node:readline";

export const PZLSAT = `${process.env.PZLSAT_BUILD}/pzlsat`;

export function example(name) {
  return readFileSync(new URL(`../../examples/${name}.pzl`, import.meta.url), "utf8");
}

// Pigeons in too few holes, stated so that only a search of hours can show it.
export const ENDLESS = `puzzle logic
unknown sits[24][23] in bool
for p in 0..23: given any(sits[p])
for h in 0..22: for p in 1..23: for q in 0..p - 1: given !sits[p][h] || !sits[q][h]`;

class Server {
  constructor(child, url) {
    this.child = child;
    this.url = url;
    this.port = Number(new URL(url).port);
  }

  // Gives the status, the headers, the text, and the JSON if it is that.
  async request(path, { body, ...options } = {}) {
    const method = body === undefined ? "GET" : "POST";
    const request = http.request({ host: "127.0.0.1", port: this.port, path, method, ...options });
    const [response] = await once(request.end(body), "response");
    let text = "";
    for await (const chunk of response.setEncoding("utf8")) text += chunk;
    const { statusCode: status, headers } = response;
    const isJson = text && headers["content-type"] === "application/json";
    return { status, headers, text, json: isJson ? JSON.parse(text) : undefined };
  }

  post(endpoint, question, options) {
    return this.request(`/api/${endpoint}`, { body: JSON.stringify(question), ...options });
  }

  // The process ids of its workers.
  workers() {
    const { stdout } = spawnSync("pgrep", ["-P", this.child.pid], { encoding: "utf8" });
    return stdout.split("\n").filter(Boolean).map(Number);
  }

  // Gives the exit code.
  async stop() {
    if (this.child.exitCode === null && this.child.kill()) await once(this.child, "exit");
    return this.child.exitCode;
  }
}

export async function startServer() {
  const child = spawn(PZLSAT, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  for await (const line of createInterface(child.stdout))
    return new Server(child, /http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0]);
  throw new Error("the server did not start");
}
