import type { Order } from '@porunai/domain/api/orders/order';
import type { HowToPay } from '@porunai/domain/api/orders/order-parts/money';
import { language } from '@porunai/domain/i18n/locale';
import { toPaise } from '@porunai/domain/money/paise';
import { isInAppBrowser } from '../../browser/user-agent';

const SCRIPT = 'https://checkout.razorpay.com/v1/checkout.js';

export interface Signed {
  razorpay_payment_id: string;
  razorpay_signature: string;
}

type Checkout = new (options: object) => { open(): void; on(event: string, listener: () => void): void };

function load(): Promise<Checkout> {
  const loaded = (): Checkout | undefined => (window as { Razorpay?: Checkout }).Razorpay;
  return new Promise((resolve, reject) => {
    const settle = (): void => (loaded() ? resolve(loaded() as Checkout) : reject(new Error('No Razorpay')));
    if (loaded()) return settle();
    document.head.append(
      Object.assign(document.createElement('script'), { src: SCRIPT, onload: settle, onerror: settle }),
    );
  });
}

/** In these browsers Razorpay's window never calls the page's handler. */
function cannotCallBack(): boolean {
  return isInAppBrowser() || /UCBrowser|Opera Mini|OPiOS|Mobile.*OPR/.test(navigator.userAgent);
}

function callbackUrl({ _id }: Order, { callbackKey }: HowToPay): string {
  const query = new URLSearchParams({
    orderId: _id,
    lang: language(),
    ...(callbackKey && { key: callbackKey }),
  });
  return `${location.origin}/api/payments/razorpay/callback?${query}`;
}

/** Razorpay's hosted checkout. After a failure it stays open for another try, so only its closing ends the wait. */
export async function openRazorpayCheckout(
  order: Order,
  payment: HowToPay,
  shopName: string,
): Promise<Signed | 'failed' | 'closed'> {
  const Razorpay = await load();
  return new Promise((resolve) => {
    let hasFailed = false;
    const checkout = new Razorpay({
      key: payment.keyId,
      order_id: payment.providerOrderId,
      amount: toPaise(order.amountToPay),
      currency: 'INR',
      name: shopName,
      description: order.orderNumber,
      prefill: {
        name: order.userId.name,
        contact: order.userId.phone,
        email: order.userId.email,
        method: order.paymentMethod === 'cod' ? undefined : order.paymentMethod,
      },
      theme: { color: getComputedStyle(document.documentElement).getPropertyValue('--brand').trim() },
      ...(language() === 'ta' && { config: { display: { language: 'tam' } } }),
      handler: resolve,
      ...(cannotCallBack() && { redirect: true, callback_url: callbackUrl(order, payment) }),
      modal: { ondismiss: () => resolve(hasFailed ? 'failed' : 'closed') },
    });
    checkout.on('payment.failed', () => (hasFailed = true));
    checkout.open();
  });
}
