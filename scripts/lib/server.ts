// A web server for the checkout, used by `npm start` and the browser tests.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const LOOPBACK = "127.0.0.1";

/** Serves the working directory on loopback, on any free port if `port` is taken, and returns its address. */
export async function serve(port: number): Promise<string> {
  const files = sirv(".", { dev: true });
  const server = createServer((request, response) => {
    // In `dev` mode sirv reads each file afresh, but no longer hides dotfiles such as .git/.
    if (/^[^?]*(\/|\\|%2f|%5c)(\.|%2e)/i.test(request.url ?? "")) response.writeHead(404).end();
    else files(request, response);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    await once(server.listen(0, LOOPBACK), "listening");
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
