// What the command needs of the core besides the public API. It may change in any release.
export { answerIsBlank, goEncoding, graphRead, tableCsv, tableRows } from "#core";
export { traceCells, writeCells } from "./trace.ts";
