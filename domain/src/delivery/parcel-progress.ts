import type { Parcel } from '../orders/state';

/** Where a courier says that a parcel is, in the order in which it can get there. */
export const PARCEL_PROGRESS = [
  'inTransit',
  'outForDelivery',
  'attemptFailed',
  'returning',
  'lost',
  'returned',
  'delivered',
] as const;
export type ParcelProgress = (typeof PARCEL_PROGRESS)[number];

export interface DatedProgress {
  progress: ParcelProgress;
  /** By the courier's clock, in milliseconds. Null if it didn't say. */
  at: number | null;
}

const ATTEMPT: ParcelProgress[] = ['outForDelivery', 'attemptFailed'];
/** Two reports of one attempt can differ a little in their times. */
const SAME_ATTEMPT_MS = 3600_000;

/** Nothing follows these. */
export function hasArrived(progress: ParcelProgress | null): boolean {
  return progress === 'delivered' || progress === 'returned';
}

/** The courier's last word, unless the shop has since marked the parcel as something that contradicts it. */
export function progressToShow(
  progress: ParcelProgress | null | undefined,
  { status, outcome }: Pick<Parcel, 'status' | 'outcome'>,
): ParcelProgress | undefined {
  if (!progress) return undefined;
  if (outcome) {
    const fitting: ParcelProgress[] = outcome === 'lost' ? ['lost'] : ['returning', 'returned'];
    return fitting.includes(progress) ? progress : undefined;
  }
  const isEnd = hasArrived(progress) || progress === 'lost';
  return (status === 'delivered' ? progress === 'delivered' : !isEnd) ? progress : undefined;
}

/** Whether a report moves a parcel on. Reports repeat, come late, and pass each other. */
export function isNews(known: DatedProgress | null, report: DatedProgress, isRetryAsked = false): boolean {
  if (!known) return true;
  if (hasArrived(known.progress)) return false;
  const gap = report.at === null || known.at === null ? null : report.at - known.at;
  const later = gap ?? 0;
  // Attempts go round, so their times put them in order. Without times, only one that the shop asked for is believed.
  if (known.progress === 'attemptFailed' && report.progress === 'outForDelivery')
    return gap === null ? isRetryAsked : gap > 0;
  if (known.progress === report.progress) return ATTEMPT.includes(known.progress) && later > SAME_ATTEMPT_MS;
  if (known.progress === 'outForDelivery' && report.progress === 'attemptFailed') return later >= 0;
  return PARCEL_PROGRESS.indexOf(report.progress) > PARCEL_PROGRESS.indexOf(known.progress);
}
