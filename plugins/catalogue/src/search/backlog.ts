const SLICE_MS = 10;
const PAUSE_MS = 20;

/** Work that is done in short slices between requests, unless someone needs it first. Later work under a key replaces earlier. */
export class Backlog {
  private readonly waiting = new Map<string, () => void>();
  private nextSlice: NodeJS.Timeout | undefined;

  add(key: string, work: () => void): void {
    this.waiting.set(key, work);
    this.goOnSoon();
  }

  finish(): void {
    this.workUntil(Infinity);
  }

  private workUntil(time: number): void {
    for (const [key, work] of this.waiting) {
      this.waiting.delete(key);
      work();
      if (performance.now() > time) return;
    }
  }

  private goOnSoon(): void {
    this.nextSlice ??= setTimeout(() => {
      this.nextSlice = undefined;
      this.workUntil(performance.now() + SLICE_MS);
      if (this.waiting.size > 0) this.goOnSoon();
    }, PAUSE_MS).unref();
  }
}
