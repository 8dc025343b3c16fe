import { MANUAL_PATH } from '@porunai/domain/pages/manual';
import { matchPath } from 'react-router-dom';

/** For each page of the panel, its page and heading in docs/owner. The first that fits counts. */
const PARTS = {
  '/admin': 'orders#start-the-day',
  '/adminorders': 'orders',
  '/admin/new-order': 'selling#enter-an-order',
  '/admin/packing-table': 'table-and-counter#check-a-parcel-as-you-pack-it',
  '/admin/counter': 'table-and-counter#sell-at-the-counter',
  '/admin/day-close': 'table-and-counter#close-the-day',
  '/admin/courier': 'couriers#follow-the-parcels',
  '/admin/balances': 'selling#see-who-owes-you-money',
  '/admin/remittances': 'payments#record-cash-from-a-courier',
  '/admin/money-to-check': 'payments#settle-money-that-fits-no-order',
  '/admin/customers': 'customers#find-a-customer',
  '/admin/customers/import': 'customers#import-customers',
  '/admin/customers/:id': 'customers',
  '/users': 'customers#block-a-buyer',
  '/contact-messages': 'customers#answer-a-message',
  '/admin/reviews': 'customers#answer-a-review',
  '/admin/undelivered': 'customers#send-a-failed-message-again',
  '/admin/reports': 'accountant#see-your-sales',
  '/admin/accountant': 'accountant#get-the-accountants-files',
  '/admin/import': 'importing',
  '/admin/coupons': 'editing#make-a-coupon',
  '/admin/low-stock': 'editing#add-stock-that-you-have-made',
  '/admin/missed-searches': 'editing#teach-the-search-a-word',
  '/admin/batches': 'batches',
  '/admin/batches/recall': 'batches',
  '/admin/look': 'your-shop#change-the-logo-and-colours',
  '/admin/redirects': 'your-shop#keep-your-old-sites-links',
  '/admin/opening': 'settings#open-a-new-shop',
  '/admin/settings': 'settings',
  '/admin/staff': 'staff',
  '/admin/two-step': 'staff#turn-on-two-step-sign-in',
};

export function helpFor(pathname: string): string {
  const part = Object.entries(PARTS).find(([page]) => matchPath(page, pathname))?.[1];
  return part ? `${MANUAL_PATH}/${part}` : MANUAL_PATH;
}
