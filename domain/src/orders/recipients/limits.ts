export const MAX_RECIPIENTS = 500;
/** At checkout. A longer list is for the shop to enter. */
export const MAX_SHOPPER_RECIPIENTS = 10;
export const MAX_GIFT_NOTE = 200;
