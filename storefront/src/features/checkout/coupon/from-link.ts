import { isCode, tidyCode } from '@porunai/domain/coupons/code';
import { loadTranslations } from '../../../text/load-translations';
import { orderOptionsText } from '../../../text/order-options-text';
import { showCartToast, TOAST_SECONDS } from '../../cart/cart-toast';
import { couponCode } from '../../checkout-session/coupon';

/** Keeps the coupon that a link carries. Whether it applies is told at checkout. */
export async function keepCoupon(fromLink: string): Promise<void> {
  const code = tidyCode(fromLink);
  if (!isCode(code)) return;
  couponCode.set(code);
  await loadTranslations('buying');
  showCartToast('info', orderOptionsText('coupon.kept', { code }), TOAST_SECONDS.checkout);
}
