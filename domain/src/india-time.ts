const INDIA_OFFSET_MS = 5.5 * 60 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

export const PERIODS = ['all', 'today', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

/** When a period that ends now began. Days are India's, whatever zone the server runs in. */
export function periodStart(period: Exclude<Period, 'all'>, now: Date): Date {
  const local = new Date(now.getTime() + INDIA_OFFSET_MS);
  const [year, month, day] = [local.getUTCFullYear(), local.getUTCMonth(), local.getUTCDate()];
  const today = Date.UTC(year, month, day);
  const starts = {
    today,
    week: today - 6 * DAY_MS,
    // A month before 31 March is the last day of February.
    month: Math.min(Date.UTC(year, month - 1, day), Date.UTC(year, month, 0)),
  };
  return new Date(starts[period] - INDIA_OFFSET_MS);
}
