// Serves dist/ as the plainest static host would: from a folder, with no special headers.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

export async function serve() {
  /** The path of each request so far. @type {string[]} */
  const requests = [];
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = path.join(import.meta.dirname, "../dist", pathname.slice(FOLDER.length) || "index.html");
    requests.push(pathname.replace(FOLDER, ""));
    if (!pathname.startsWith(FOLDER) || !fs.existsSync(file)) return void response.writeHead(404).end();
    fs.createReadStream(file).pipe(
      response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "application/octet-stream" }),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://127.0.0.1:${port}${FOLDER}`,
    requests,
    close: () => void server.close().closeAllConnections(),
  };
}
