// Saves a file from the page.

/** A blob's URL is released after this long, by when its download has begun. */
const REVOKE_MS = 60_000;

/** Has the browser save a `data:` URL or a blob as a file. */
export function download(name: string, content: string | Blob): void {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_MS);
}
