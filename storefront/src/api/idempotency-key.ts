/** Not randomUUID, which is missing when a phone opens the shop over plain HTTP on the local network. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
