import { toRupees, type Paise } from './paise';

interface UpiRequest {
  address: string;
  payee: string;
  amount: Paise;
  /** A sale at the counter has none until it is paid. */
  orderNumber?: string;
}

/** The link that opens a UPI app with the payment filled in. As a QR code it does the same from a desktop. */
export function upiLink({ address, payee, amount, orderNumber }: UpiRequest): string {
  const parts = {
    pa: address,
    pn: payee,
    am: toRupees(amount).toFixed(2),
    cu: 'INR',
    ...(orderNumber && { tr: orderNumber, tn: `Order ${orderNumber}` }),
  };
  // Not URLSearchParams: some apps show its + as a plus, and don't read %40 as @.
  const query = Object.entries(parts).map(
    ([key, text]) => `${key}=${encodeURIComponent(text).replace('%40', '@')}`,
  );
  return `upi://pay?${query.join('&')}`;
}

/** On an iPhone a upi:// link opens whichever app claimed it last, so each app needs a link of its own. */
export function upiAppLinks(link: string): [app: string, link: string][] {
  const apps = {
    'Google Pay': 'gpay://upi/pay',
    PhonePe: 'phonepe://pay',
    Paytm: 'paytmmp://pay',
    BHIM: 'bhim://upi/pay',
  };
  return Object.entries(apps).map(([app, start]) => [app, link.replace('upi://pay', start)]);
}
