import { tidyCode } from '@porunai/domain/coupons/code';
import { useState } from 'react';
import { couponCode } from '../../checkout-session/coupon';

export interface CouponState {
  /** What the quotes are asked with. */
  code: string | undefined;
  /** What the box holds. */
  typed: string;
  /** Why the code in the box was dropped. */
  dropped: string | undefined;
  /** The box holds a code that has not been tried. */
  isUntried: boolean;
  type(text: string): void;
  apply(): void;
  remove(): void;
  /** For a refusal that no change to the order would end. Asking again would only count as more guesses. */
  drop(reason: string): void;
}

export function useCoupon(): CouponState {
  const code = couponCode.use() ?? undefined;
  const [box, setBox] = useState<{ typed?: string; dropped?: string }>({});
  const typed = box.typed ?? code ?? '';
  return {
    ...{ code, typed, dropped: box.dropped },
    isUntried: !box.dropped && tidyCode(typed) !== (code ?? ''),
    type: (text) => setBox({ typed: text }),
    apply() {
      couponCode.set(tidyCode(typed) || null);
      setBox({});
    },
    remove() {
      couponCode.set(null);
      setBox({});
    },
    drop(dropped) {
      couponCode.set(null);
      setBox({ typed, dropped });
    },
  };
}
