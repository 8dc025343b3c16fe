import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

/** Any address of the shop may end in ?coupon=CODE. */
export function useCouponLink(): void {
  const code = new URLSearchParams(useLocation().search).get('coupon');
  useEffect(() => {
    if (code)
      void import('../../features/checkout/coupon/from-link').then(({ keepCoupon }) => keepCoupon(code));
  }, [code]);
}
