// Safari's engine, by plain WebDriver calls: Playwright drives only its own build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findProgram } from "../../scripts/lib/shell.ts";
import { GOAL_3 } from "./figure.js";
import { expect, isPainted, PHUTBALL, SCRIPT, TAQUIN, test } from "./host.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function inWebKit(use) {
  test.skip(!findProgram("WebKitWebDriver") && !process.env.CI, "WebKitWebDriver is not installed.");
  test.slow();
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const call = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message || value.error}`);
    return value;
  };
  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await call("/session", { capabilities: {} });
    await use((path, body) => call(`/session/${sessionId}${path}`, body));
  } finally {
    process.kill(-driver.pid);
  }
}

test("WebKit solves, searches, steps a slide and runs the lab", async ({ publish }) => {
  await inWebKit(async (send) => {
    const run = (script) => send("/execute/sync", { script: `return ${script}`, args: [] });
    const part = (tag, selector) =>
      `document.querySelector("minorant-${tag}")?.shadowRoot?.querySelector("${selector}")`;
    const shows = (tag, selector, text) =>
      expect.poll(() => run(`${part(tag, selector)}?.textContent ?? ""`)).toContain(text);
    const press = async (tag) => {
      await expect.poll(() => run(part(tag, "button.primary"))).toBeTruthy();
      await send(`/element/${Object.values(await run(part(tag, "button.primary")))}/click`, {});
    };

    await send("/url", { url: publish(SCRIPT + TAQUIN + PHUTBALL) });
    for (const [tag, result] of [
      ["taquin", "Optimal solution: 2 moves."],
      ["phutball", "Up wins"],
    ]) {
      await press(tag);
      await shows(tag, ".status", result);
      expect(await run(`(${isPainted})(${part(tag, "canvas")})`)).toBe(true);
    }
    await expect.poll(() => run('document.querySelector("minorant-taquin").board')).toBe(GOAL_3);

    await send("/url", {
      url: publish(
        `${SCRIPT}<minorant-taquin board="4 1 3/7 2 5/0 8 6" panels="search" layout="slide"></minorant-taquin>`,
      ),
    });
    await shows("taquin", ".sentence", "The first bound");
    const pageDown = ["keyDown", "keyUp"].map((type) => ({ type, value: "\uE00F" }));
    await run(`${part("taquin", "canvas")}.focus()`);
    await send("/actions", { actions: [{ type: "key", id: "remote", actions: pageDown }] });
    await shows("taquin", ".sentence", "is expanded");

    for (const [code, result] of [
      ["const h = () => 0", "Admissible"],
      ["\n\nconst h = (t) => t.x.y", "Line 3"],
      ["function h() { while (true) {} }", "endless loop"],
    ]) {
      await send("/url", {
        url: publish(`${SCRIPT}<minorant-taquin size="3x3" panels="lab" code="${code}"></minorant-taquin>`),
      });
      await press("taquin");
      await shows("taquin", ".lab", result);
    }
  });
});
