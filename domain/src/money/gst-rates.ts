/** The rates that the GST portal takes, in per cent. */
export const GST_RATES = [0, 0.1, 0.25, 1, 1.5, 3, 5, 6, 7.5, 12, 18, 28, 40];

/** Most goods left these on 22 September 2025. */
export const FORMER_GST_RATES = [12, 28];

/** One that is `stored` already may stay, or its product could no longer be edited. */
export function isGstRate(percent: number, stored?: number | null): boolean {
  return GST_RATES.includes(percent) || percent === stored;
}
