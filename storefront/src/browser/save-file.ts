const KEEP_MS = 60_000;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers start reading it only after the shopper has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
