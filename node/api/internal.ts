// What the command needs of the core besides the public API. It may change in any release.
export { goEncoding, tableCsv, tableRead } from "#core";
