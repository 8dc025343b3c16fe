import { formatDay } from '@porunai/domain/delivery/estimates';
import type { Language } from '@porunai/domain/i18n/locale';
import type { AnyMethod } from '@porunai/domain/money/payment';
import { withLocale } from '@porunai/kit/http/locale';
import type { LoadedOrder } from '../lifecycle/load';

// What an invoice says of its payment, and a credit note of its cause.

type Remark = Record<Language, string>;

const PAID_BY: Record<AnyMethod, Remark> = {
  upi: { en: 'Paid by UPI', ta: 'UPI மூலம்' },
  card: { en: 'Paid by card', ta: 'கார்டு மூலம்' },
  netbanking: { en: 'Paid by net banking', ta: 'நெட் பேங்கிங் மூலம்' },
  cod: { en: 'Cash on delivery', ta: 'டெலிவரியின்போது ரொக்கம்' },
  cash: { en: 'Paid in cash', ta: 'ரொக்கமாகச் செலுத்தப்பட்டது' },
  bank: { en: 'Paid by bank transfer', ta: 'வங்கிப் பரிமாற்றம் மூலம்' },
};

/** The reasons that the shop gives by itself. */
const TAMIL_REASONS = new Map([
  ['Order cancelled', 'ஆர்டர் ரத்து செய்யப்பட்டது'],
  ['Parcel cancelled', 'பார்சல் ரத்து செய்யப்பட்டது'],
  ['Address corrected', 'முகவரி திருத்தப்பட்டது'],
  ['Cancelled', 'ரத்து செய்யப்பட்டது'],
  ['Refused at delivery', 'டெலிவரியின்போது வாங்க மறுக்கப்பட்டது'],
  ['Returned undelivered', 'டெலிவரி ஆகாமல் திரும்பியது'],
  ['Lost on its way', 'வழியில் தொலைந்தது'],
  ['and not paid for', 'பணமும் செலுத்தப்படவில்லை'],
  ['Refunded through Razorpay', 'Razorpay மூலம் திருப்பித் தரப்பட்டது'],
  ['Taken back by the buyer’s bank', 'வாங்கியவரின் வங்கி திரும்பப் பெற்றது'],
]);

export function termsOf({ order, payments }: LoadedOrder): Remark {
  if (order.total === 0) return { en: 'Nothing to pay', ta: 'செலுத்த எதுவும் இல்லை' };
  if (order.balance_due > 0 && order.payment_method !== 'cod') {
    const { due_date: due } = order;
    if (!due) return { en: 'To be paid', ta: 'செலுத்த வேண்டும்' };
    const dayIn = (language: Language): string => withLocale(language, () => formatDay(due));
    return { en: `To be paid by ${dayIn('en')}`, ta: `${dayIn('ta')} தேதிக்குள் செலுத்த வேண்டும்` };
  }
  const isMixed = order.balance_due === 0 && new Set(payments.payments.map(({ method }) => method)).size > 1;
  return isMixed ? { en: 'Paid', ta: 'செலுத்தப்பட்டது' } : PAID_BY[order.payment_method];
}

/** A reason that the admin typed stays as it was typed, and has no Tamil. */
export function reasonOf(reason: string): Remark {
  const parts = reason.split(', ').map((part) => TAMIL_REASONS.get(part));
  return { en: reason, ta: parts.every(Boolean) ? parts.join(', ') : '' };
}
