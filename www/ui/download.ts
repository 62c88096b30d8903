/** Has the browser save a `data:` URL as a file. */
export function download(name: string, href: string): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
