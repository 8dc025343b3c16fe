// What an order's forms are checked with. With zod it is a sixth of checkout's script, so `useSchemas` fetches it late.

export { address } from '@porunai/domain/delivery/address';
export { gift, orderExtras } from '@porunai/domain/orders/extras';
export { check } from '@porunai/domain/validation/fields';
export { chosenMethod, filledTestPayment } from '@porunai/domain/validation/payment-fields';
