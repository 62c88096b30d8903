import { execFileSync } from "node:child_process";
import { test } from "@playwright/test";
import { aptInstall, findProgram } from "../../scripts/lib/shell.ts";

/** The words of a PDF, given as a path or as bytes. Without pdftotext the test is skipped, except in CI. */
export function pdfText(pdf) {
  test.skip(
    !findProgram("pdftotext") && !aptInstall("poppler-utils") && !process.env.CI,
    "pdftotext is not installed.",
  );
  const [path, input] = typeof pdf === "string" ? [pdf] : ["-", pdf];
  return execFileSync("pdftotext", ["-layout", path, "-"], { input, encoding: "utf8" }).replace(/\s+/g, " ");
}
