import type { CheckedInput } from '@porunai/domain/api/contract';
import { language, pathIn } from '@porunai/domain/i18n/locale';
import { logFailure } from '@porunai/kit/host';
import { callbackKeyOf } from '@porunai/kit/http/order-links';
import { askedThrough, reportFromBrowser, signedFor } from '@porunai/payments/service';
import { accountPathOf, pathOf } from '../queries/links';
import { orders, type OrderRow } from '../tables';
import { applyGatewayReport } from './ledger';

type Form = CheckedInput<'POST /api/payments/razorpay/callback'>;

async function orderOf(form: Form): Promise<OrderRow | undefined> {
  const failed =
    form['error[metadata][order_id]'] ?? /"order_id"\s*:\s*"(\w+)"/.exec(form['error[metadata]'] ?? '')?.[1];
  const id = (await askedThrough(form.razorpay_order_id ?? failed))?.reference ?? form.orderId;
  return id ? orders().where({ id }).first() : undefined;
}

/** Takes the payment that Razorpay's form proves, if it does, and gives the page to go on to. */
export async function answerCallback(form: Form): Promise<string> {
  const order = await orderOf(form);
  if (!order) return pathIn(language(), '/orders');
  const { razorpay_payment_id: paymentId = '', razorpay_signature: signature = '' } = form;
  const isSigned = Boolean(await signedFor(order.id, paymentId, signature));
  // The webhook and the shop's own checks find the payment too, so the buyer needn't see a failure here.
  if (isSigned)
    await reportFromBrowser(order.id, paymentId, signature)
      .then(applyGatewayReport)
      .catch((error: unknown) => logFailure('Razorpay’s callback', error));

  // A private link is given only to whoever had it. A signature shows that, unless the link has been replaced.
  const hadLink =
    form.key === callbackKeyOf(order.id, order.link_version) || (isSigned && order.link_version === 0);
  const path = hadLink ? pathOf(order) : accountPathOf(order);
  const isTamil = language() === 'ta' || (!form.orderId && order.buyer_language === 'ta');
  return `${pathIn(isTamil ? 'ta' : 'en', path)}?payment=${isSigned ? 'made' : 'failed'}`;
}
