// A plain file server with the built site in a subfolder. It knows only the media types that any
// host does, and can be cut off.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import http from "node:http";
import { extname } from "node:path";

export const SITE = process.env.PZLSAT_SITE;
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

export async function startSite() {
  const site = {
    isDown: false,
    edits: {}, // by a file's name, a function of its text
    elsewhere: (request, response) => response.writeHead(404).end(),
  };
  const server = http.createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, site.url);
    const name = pathname.startsWith(FOLDER) && (pathname.slice(FOLDER.length) || "index.html");
    const bytes = name && (await readFile(`${SITE}/${name}`).catch(() => undefined));
    if (!bytes) return site.elsewhere(request, response);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(site.edits[name]?.(String(bytes)) ?? bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}
