// Starts Chromium so that it can reach nothing but this computer.

import { chromium } from "playwright-core";

export function startBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-background-networking",
      "--disable-gpu",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export function address(view, fields) {
  return `#${new URLSearchParams([["view", view], ...fields, ["v", "1"]])}`;
}
