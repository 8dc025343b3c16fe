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

/** Whether a report moves a parcel on. Reports repeat, come late, and pass each other. */
export function isNews(known: DatedProgress | null, report: DatedProgress): boolean {
  if (!known) return true;
  if (hasArrived(known.progress)) return false;
  const later = report.at === null || known.at === null ? 0 : report.at - known.at;
  // Attempts go round, so only their times can put them in order.
  if (known.progress === 'attemptFailed' && report.progress === 'outForDelivery') return later > 0;
  if (known.progress === report.progress) return ATTEMPT.includes(known.progress) && later > SAME_ATTEMPT_MS;
  if (known.progress === 'outForDelivery' && report.progress === 'attemptFailed') return later >= 0;
  return PARCEL_PROGRESS.indexOf(report.progress) > PARCEL_PROGRESS.indexOf(known.progress);
}
