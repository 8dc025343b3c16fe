import { fill, type Values } from '@porunai/domain/template';

/** The words of paying, cancelling and refunds. They load with checkout and the order's page. */
const en = {
  'next.razorpay': 'After you place the order, Razorpay’s secure window opens for the payment.',
  'next.upi': 'After you place the order, you pay from your UPI app and tell us the reference.',
  'next.cod': 'You pay in cash when the parcel arrives.',
  bank: 'Bank',
  chooseBank: 'Choose your bank',
  'bank.sbi': 'State Bank of India',
  'bank.hdfc': 'HDFC Bank',
  'bank.icici': 'ICICI Bank',
  'bank.axis': 'Axis Bank',
  pending: 'Pending',
  notPaid: 'Not paid',
  confirming: 'Being confirmed',
  invoice: 'Invoice {number}',
  creditNote: 'Credit note {number} · {amount}',

  'earlier.title': 'Your order {number} is waiting for payment',
  'earlier.pay': 'Pay for that order',
  'earlier.cancel': 'Cancel it and start afresh',

  title: 'Complete your payment',
  held: 'We are keeping your items until {time}.',
  expired:
    'This order was not paid in time. If money has left your account, we will send the order or refund you.',
  pay: 'Pay {total}',
  opening: 'Opening…',
  failed: 'The payment did not go through. You can try again on this same order.',
  closed: 'The payment was not finished. If money has left your account, this page will show it shortly.',
  checking: 'We are confirming your payment. There is no need to pay again.',
  noWindow: 'The payment window could not be loaded. Please check your connection and try again.',

  'upi.step1': 'Pay {total} to {address}',
  'upi.open': 'Pay with a UPI app',
  'upi.scan': 'Scan this with any UPI app.',
  'upi.qr': 'QR code for this payment',
  'upi.off': 'The shop no longer takes payments this way. Please contact us.',
  'upi.step2': 'Then tell us the reference',
  'upi.expired': 'This order was not paid in time. We can only find a payment by its reference.',
  'upi.late': 'Have you paid? Tell us the reference',
  'upi.reference': 'UPI reference (UTR)',
  'upi.hint': '12 digits. Your app shows it with the payment, as UTR or UPI transaction ID.',
  'upi.send': 'I have paid',
  'upi.given': 'Thank you. We are checking reference {reference} with our bank.',
  'upi.correct': 'Correct the reference',
  'upi.refused': 'We found no payment with reference {reference}. Please check it.',

  cancel: 'Cancel order',
  'cancel.confirm': 'Cancel order {number}?',
  'cancel.confirmPaid': 'Cancel order {number}? We will refund {amount}.',
  refunded: 'Refunded: {amount}',
  owed: 'To be refunded: {amount}',
} as const;

export function payText(key: keyof typeof en, values?: Values): string {
  return fill(en[key], values);
}

export function bankName(code: string): string {
  const key = `bank.${code.toLowerCase()}`;
  return key in en ? payText(key as keyof typeof en) : code;
}
