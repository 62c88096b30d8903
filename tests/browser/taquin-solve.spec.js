import { expect, GOAL_3, HARDEST_3, REVERSED_5, test } from "./figure.js";

test("a solution can be paused, stepped both ways and scrubbed", async ({ page, figure }) => {
  await page.clock.install();
  await figure.set({ board: HARDEST_3 });
  await figure.press("Solve");
  await expect(figure.status).toContainText("Optimal solution: 31 moves.");
  await figure.press("Pause");
  const scrubber = figure.element.getByRole("slider");
  await scrubber.fill("0");
  await page.clock.runFor(2000);
  await figure.shows(HARDEST_3);
  await figure.press("Step forward");
  await expect(scrubber).toHaveValue("1");
  await figure.press("Step back");
  await figure.shows(HARDEST_3);
  await scrubber.fill("31");
  await figure.shows(GOAL_3);
  await figure.costs(31, 0);
});

test("Solve names its algorithm, where the tree beside it counts another's nodes", async ({ figure }) => {
  await figure.set({ board: "5 2 3/1 0 4/7 8 6", algorithm: "a-star", panels: "board controls tree" });
  await figure.press("Solve");
  await expect(figure.element).toContainText(/Algorithm\s*IDA\*\s*Nodes generated/);
  await expect(figure.element).toContainText("A* (Manhattan distance) generates 47 nodes");
});

test("following the hints is optimal", async ({ figure }) => {
  await figure.set({ board: "4 1 3/7 2 5/8 0 6" });
  for (let left = 7; left > 0; left--) {
    await figure.press("Hint");
    await expect(figure.status).toContainText(`exactly ${left} move`);
    await figure.click(Number((await figure.status.textContent()).match(/tile (\d+)/)[1]));
  }
  await expect(figure.status).toHaveText("Solved in 7 moves. That is optimal.");
});

test("Stop keeps the proved bound, and a quick solution is not called optimal", async ({ figure }) => {
  await figure.set({ board: REVERSED_5 });
  await figure.press("Solve");
  await expect(figure.element.getByText("Proved lower bound")).toBeVisible();
  await figure.press("Stop");
  await expect(figure.status).toHaveText(/Stopped.*at least \d+ moves/s);
  await expect(figure.button("Stop")).toBeDisabled();
  await figure.shows(REVERSED_5);
  await figure.press("Quick solution");
  await expect(figure.status).toHaveText(/not proved shortest.*at least \d+ moves/s);
  await figure.element.getByRole("slider").press("End");
  await expect(figure.element.locator(".h dd")).toHaveText("0");
});

test("an answer for a board that has changed is never played", async ({ page, figure }) => {
  await page.clock.install();
  await figure.set({ board: HARDEST_3 });
  // Hold back the worker's answers, so that they arrive only after the board has changed.
  await page.evaluate(() => {
    window.held = [];
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(receive) {
        // The first handler only waits for the worker's greeting.
        set.call(this, this.onmessage ? (event) => window.held.push({ event, receive }) : receive);
      },
    });
  });
  await figure.press("Solve");
  await page.waitForFunction(() =>
    window.held.some(({ event }) => JSON.stringify(event.data).includes("optimal")),
  );
  await figure.click(1);
  await page.evaluate(() => {
    for (const { event, receive } of window.held) receive(event);
  });
  await page.clock.runFor(2000);
  await figure.shows("8 6 7/2 5 4/3 1 0");
  await expect(figure.status).not.toContainText("solution");
  await expect(figure.alert).toHaveCount(0);
});

test("a new board ends a long search and can be solved", async ({ figure }) => {
  await figure.set({ board: REVERSED_5 });
  await figure.press("Solve");
  await expect(figure.element.getByText("Nodes generated")).toBeVisible();
  await figure.set({ board: "1 2 3/4 5 6/0 7 8" });
  await expect(figure.button("Stop")).toBeDisabled();
  await figure.press("Solve");
  await expect(figure.status).toContainText("Optimal solution: 2 moves.");
  await figure.shows(GOAL_3);
});
