import type { PaymentIssue } from '@porunai/domain/api/money/payment-issues';
import { fill } from '@porunai/domain/i18n/template';
import { formatPaise, toRupees } from '@porunai/domain/money/paise';
import { isDecided, type DisputeStatus, type IssueKind } from '@porunai/domain/money/payment-issues';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { isoTime } from '@porunai/kit/db/database';
import { actionsOn, type IssueRow } from '@porunai/payments/service';
import { orders } from '../tables';

const MESSAGES: Record<Exclude<IssueKind, 'dispute'> | DisputeStatus, string> = {
  excess:
    'The buyer paid {amount} more than the shop asked for. That happens when buyers pay Razorpay’s fee. If so, close this.',
  underpaid:
    'The buyer paid {amount}, which is less than the shop asked for. It is not counted on the order.',
  unknown_payment: 'Razorpay took {amount} for an order that this shop does not have.',
  other_currency:
    'Razorpay took {amount}, and the shop counts only rupees. You can refund it in Razorpay’s dashboard.',
  not_captured:
    'A bank approved {amount}, but Razorpay would not capture it. Capture it in its dashboard, or it goes back to the buyer in three days.',
  refund_failed: 'Razorpay did not pay a refund of {amount}, so you still owe it.',
  unmatched_refund:
    'Razorpay refunded {amount} ({subject}), and the shop cannot place it. If you have already marked this refund as paid, close this.',
  open: 'The buyer disputes {amount} with their bank. Answer in Razorpay’s dashboard{deadline}.',
  under_review: 'The buyer disputes {amount} with their bank. The bank is looking at your answer.',
  won: 'The buyer disputed {amount} with their bank, and you won.',
  lost: 'The buyer disputed {amount} with their bank, and you lost. Razorpay takes that money from your account.',
  closed: 'The buyer disputed {amount} with their bank, and the dispute is closed.',
  amount_differs: 'Razorpay has this payment at another amount than the shop. They differ by {amount}.',
  missing_payment:
    'The shop counts a payment of {amount} that Razorpay has not captured. Check it before you send the order.',
  missing_refund: 'The shop counts a refund of {amount} ({subject}) that Razorpay does not have.',
  settlement_differs:
    'In settlement {subject}, this payment or refund differs from the shop’s books by {amount}.',
  settlement_debit: 'Razorpay took {amount} off settlement {subject}, for something other than a refund.',
  settlement_credit: 'Razorpay added {amount} to settlement {subject}, for something other than a payment.',
  remittance_short:
    'The courier paid {amount} too little for parcel {subject}. What it paid is on the order. Ask it for the rest.',
  remittance_over:
    'The courier paid {amount} more than was owed for parcel {subject}. That part is not counted on the order.',
  remittance_double:
    'The courier’s sheet has {amount} for parcel {subject}, which is listed twice or had nothing left to pay. It is not counted on the order.',
  remittance_unknown:
    'The courier paid {amount} for tracking number {subject}, which no parcel has, or several have. Correct the number on its order, and import the sheet again.',
  remittance_unexpected:
    'The courier paid {amount} for parcel {subject}, which has not left, did not arrive, or is of a cancelled order. If it did arrive, correct the order and import the sheet again.',
};

function messageOf({ kind, dispute_status, amount, currency, subject_id, respond_by }: IssueRow): string {
  return fill(MESSAGES[kind === 'dispute' ? (dispute_status ?? 'open') : kind], {
    amount: currency === 'INR' ? formatPaise(amount) : `${toRupees(amount)} ${currency}`,
    subject: subject_id,
    deadline: respond_by ? ` by ${formatIndiaTime(isoTime(respond_by))}` : '',
  });
}

export async function serveIssues(rows: IssueRow[]): Promise<PaymentIssue[]> {
  if (rows.length === 0) return [];
  const ids = rows.flatMap(({ reference }) => reference ?? []);
  const named = await orders().whereIn('id', ids).select('id', 'number');
  return rows.map((row) => {
    const order = named.find(({ id }) => id === row.reference);
    return {
      _id: row.id,
      kind: row.kind,
      amount: toRupees(row.amount),
      currency: row.currency,
      message: messageOf(row),
      orderId: order?.id,
      orderNumber: order?.number,
      paymentId: row.provider_payment_id ?? undefined,
      disputeStatus: row.dispute_status ?? undefined,
      respondBy: row.respond_by && !isDecided(row.dispute_status) ? isoTime(row.respond_by) : undefined,
      createdAt: isoTime(row.created_at),
      actions: actionsOn(row),
      closedAt: row.closed_at ? isoTime(row.closed_at) : undefined,
      resolution: row.resolution ?? undefined,
      note: row.note ?? undefined,
      byName: row.handled_by ?? undefined,
    };
  });
}
