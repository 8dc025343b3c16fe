/** A scanner's keys come closer together than this, and nobody types a whole code so fast. */
const GAP_MS = 50;
const SHORTEST = 4;

interface Key {
  key: string;
  timeStamp: number;
  repeat: boolean;
}

/** The keys that have come in one rush. */
export interface Burst {
  text: string;
  lastAt: number;
}

export const NO_BURST: Burst = { text: '', lastAt: -Infinity };

export function continues({ lastAt }: Burst, { timeStamp }: Key): boolean {
  return timeStamp - lastAt < GAP_MS;
}

/** Shift and Caps Lock change nothing. A key that is held down is no scanner's. */
export function withKey(burst: Burst, pressed: Key): Burst {
  const { key, timeStamp, repeat } = pressed;
  if (repeat || key === 'Enter') return NO_BURST;
  if (key.length > 1) return burst;
  return { text: (continues(burst, pressed) ? burst.text : '') + key, lastAt: timeStamp };
}

/** The code, if this key ends a scan. */
export function codeEndedBy(burst: Burst, pressed: Key): string | undefined {
  const isScan = pressed.key === 'Enter' && continues(burst, pressed) && burst.text.length >= SHORTEST;
  return isScan ? burst.text : undefined;
}
