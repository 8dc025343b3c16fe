import { parseTime, PERIODS } from '@porunai/domain/time/india-time';
import { ORDER_STATUSES, PAYMENT_STATUSES } from '@porunai/domain/orders/statuses';

export const CHOICES = {
  status: ORDER_STATUSES,
  date: PERIODS.filter((period) => period !== 'all'),
  toDo: ['pack', 'confirm', 'refund', 'parcel'],
  paymentStatus: PAYMENT_STATUSES,
  printed: ['no', 'yes'],
} as const;

export type Choices = { [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][number] };
export type Filters = Choices & { search?: string; dispatchDate?: string };

export const PAGE_SIZES = [10, 20, 50, 100];
const USUAL_PAGE_SIZE = 20;

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && parseTime(text, 'start') !== null;
}

/** What the address asks for. A value that means nothing is as good as none. */
export function filtersIn(query: URLSearchParams): Filters {
  const chosen = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === query.get(name)),
  ]);
  const day = query.get('dispatchDate') ?? '';
  return {
    ...Object.fromEntries(chosen),
    search: query.get('search')?.slice(0, 100) || undefined,
    dispatchDate: isDay(day) ? day : undefined,
  };
}

export function pageSizeIn(query: URLSearchParams): number {
  return PAGE_SIZES.find((size) => String(size) === query.get('limit')) ?? USUAL_PAGE_SIZE;
}
