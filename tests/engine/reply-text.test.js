import assert from "node:assert/strict";
import { test } from "node:test";
import { replyFromText, replyToText } from "../../www/engine/reply-text.ts";

test("a reply survives as text, even with numbers that JSON lacks", () => {
  const reply = { type: "done", id: 1, report: { f: [Infinity, -Infinity, NaN, 1.5, null, "Infinity"] } };
  assert.deepEqual(replyFromText(replyToText(reply)), reply);
});

test("anything that is not the text of a reply is ignored", () => {
  const error = { message: "no", code: "malformed", detail: { reason: "test" } };
  const misshapen = [
    null,
    { type: "done", id: "1", report: {} },
    { type: "done", id: 1 },
    { type: "part", id: 1, part: {}, error },
    { type: "refused", id: 1, error: { ...error, message: {} } },
    { type: "crashed", error: { ...error, detail: null } },
  ].map((value) => JSON.stringify(value));
  for (const message of [...misshapen, "ready", { type: "done", id: 1, report: {} }])
    assert.equal(replyFromText(message), undefined);
});
