import { defineText } from '../../text/define-text';

/** What several of the panel's pages say. Each subject has its own `text.ts`, which shoppers never download. */
export const panelText = defineText({
  'list.count': '{count} in all',
  'columns.none': '—',
  'columns.empty': 'Empty',
  'list.actions': 'Actions',

  'newOrder.title': 'New order',
});

const DAY = new Intl.DateTimeFormat('en-IN', { dateStyle: 'medium', timeZone: 'UTC' });

/** 2026-12-31 as 31 Dec 2026. */
export function dayText(day: string): string {
  return DAY.format(new Date(day));
}

/** With India’s grouping, such as 1,25,000. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-IN');
}
