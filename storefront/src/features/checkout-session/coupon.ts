import { stored } from '../../browser/storage';

/** The code that the shopper typed, or that a link brought. It waits here until an order is placed. */
export const couponCode = stored('localStorage', 'couponCode', (text) => text);
