import type { FileAnswer } from '@porunai/domain/api/file';
import { language } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { fill } from '@porunai/domain/i18n/template';
import { formatRupees, toRupees } from '@porunai/domain/money/paise';
import { localTime } from '@porunai/domain/time/india-time';
import { environment } from '@porunai/kit/config/environment';
import { localShopName, settings } from '@porunai/kit/config/settings';
import { now } from '@porunai/kit/clock';
import { A4, makePdf, rule } from '@porunai/kit/documents/pdf';
import { write } from '@porunai/kit/documents/pdf-text';
import { ApiError } from '@porunai/kit/http/errors';
import { loadOrder } from '../lifecycle/load';
import type { OrderRow } from '../tables';

const en = {
  title: 'Receipt',
  number: 'Receipt number',
  order: 'Order',
  from: 'Received from',
  date: 'Received on',
  method: 'Paid by',
  reference: 'Reference',
  amount: 'Amount received',
  total: 'Order total',
  balance: 'Balance on {time}',
  note: 'This is a receipt for money. It is not a tax invoice.',
  demo: 'From a demo shop. Nothing was sold.',
  upi: 'UPI',
  card: 'Card',
  netbanking: 'Net banking',
  cod: 'Cash',
  cash: 'Cash',
  bank: 'Bank transfer',
};

const ta: typeof en = {
  title: 'ரசீது',
  number: 'ரசீது எண்',
  order: 'ஆர்டர்',
  from: 'செலுத்தியவர்',
  date: 'பெற்ற நாள்',
  method: 'செலுத்திய முறை',
  reference: 'பரிவர்த்தனை எண்',
  amount: 'பெற்ற தொகை',
  total: 'ஆர்டரின் மொத்தத் தொகை',
  balance: 'மீதித் தொகை ({time})',
  note: 'இது பணம் பெற்றதற்கான ரசீது. வரி இன்வாய்ஸ் அல்ல.',
  demo: 'இது மாதிரிக் கடையின் ரசீது. எதுவும் விற்கப்படவில்லை.',
  upi: 'UPI',
  card: 'கார்டு',
  netbanking: 'நெட் பேங்கிங்',
  cod: 'ரொக்கம்',
  cash: 'ரொக்கம்',
  bank: 'வங்கிப் பரிமாற்றம்',
};

const BOX = { x: 56, width: A4[0] - 112 };

/** An advance for goods bears no tax, so it gets a receipt and no invoice. Any other payment has one too. */
export async function receiptFile(order: OrderRow, paymentId: string): Promise<FileAnswer> {
  const { payments } = (await loadOrder(order)).payments;
  const position = payments.findIndex(({ _id }) => _id === paymentId) + 1;
  const payment = payments[position - 1];
  if (!payment) throw new ApiError(404, 'NO_PAYMENT', formatMessage('payment.notFound'));

  const words = { en, ta }[language()];
  const number = `${order.number}-R${position}`;
  const { address, gstin, fssai } = settings();
  const facts: [string, string | undefined, true?][] = [
    [words.number, number],
    [words.order, order.number],
    [words.from, order.billing_name ?? order.buyer_name],
    [words.date, localTime(payment.createdAt)],
    [words.method, words[payment.method]],
    [words.reference, payment.reference],
    [words.amount, formatRupees(payment.amount), true],
    [words.total, formatRupees(toRupees(order.total))],
    [
      fill(words.balance, { time: localTime(now().toISOString()) }),
      formatRupees(toRupees(order.balance_due)),
    ],
  ];
  const bytes = await makePdf(`${words.title} ${number}`, (pdf) => {
    pdf.addPage();
    write(pdf, words.title, { ...BOX, y: 56, size: 18, isBold: true, align: 'right' });
    const seller = { ...BOX, width: BOX.width - 100 };
    let y = write(pdf, localShopName(), { ...seller, y: 56, size: 18, isBold: true });
    y =
      write(pdf, [address, gstin && `GSTIN ${gstin}`, fssai && `FSSAI ${fssai}`].join('\n'), {
        ...seller,
        y,
      }) + 12;
    for (const [label, value, isBold] of facts) {
      if (!value) continue;
      rule(pdf, BOX.x, y, BOX.width);
      const style = { y: y + 6, width: BOX.width / 2, size: isBold ? 14 : 11, isBold };
      const underLabel = write(pdf, label, { ...style, x: BOX.x });
      y = Math.max(underLabel, write(pdf, value, { ...style, x: BOX.x + BOX.width / 2, align: 'right' })) + 6;
    }
    rule(pdf, BOX.x, y, BOX.width);
    write(pdf, [words.note, environment().demo ? words.demo : ''].join('\n'), { ...BOX, y: y + 12 });
  });
  return { name: `receipt-${number}`, type: 'pdf', bytes };
}
