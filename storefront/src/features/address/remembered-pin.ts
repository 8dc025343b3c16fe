import { stored } from '../../browser/storage';

/** The PIN that was last checked on a product's page. Other products are checked for it, and checkout starts with it. */
export const rememberedPin = stored('localStorage', 'deliveryPin', (text) =>
  /^\d{6}$/.test(text ?? '') ? text : null,
);
