import { upiLink } from '@porunai/domain/money/upi';
import { settings } from '@porunai/kit/config/settings';
import type { Provider } from './provider';

/** Straight to the seller's own UPI address. */
export const directUpi: Provider = {
  name: 'upi',
  methods: () => (settings().upiAddress ? ['upi'] : []),
  holdSeconds: () => settings().upiHoldMinutes * 60,
  isConfirmedByAdmin: true,
  howToPay({ amount }, orderNumber) {
    const { upiAddress: address, legalName, shopName } = settings();
    if (!address) return {};
    const link = upiLink({ address, payee: legalName || shopName, amount, orderNumber });
    return { upiAddress: address, upiLink: link };
  },
};

/** No shopper chooses it. It has what the admin records, and their orders until the buyer chooses a way to pay. */
export const atTheShop: Provider = { name: 'shop', methods: () => [] };

export const cashOnDelivery: Provider = {
  name: 'cod',
  methods: () => (settings().cashOnDelivery ? ['cod'] : []),
  isConfirmedByAdmin: true,
};
