/** What any call may answer. */
export const COMMON_REFUSALS = {
  '400 INVALID':
    'The input breaks a rule. `fields` has a sentence for each place, such as `variants.0.weights.1.price`.',
  '400 BAD_PICTURE': 'A file is no picture, is HEIC or an SVG with a script, or has too many pixels.',
  '401 UNAUTHORIZED': 'The token is missing, wrong or ended.',
  '403 FORBIDDEN': 'This is not for you, or for your role.',
  '404 NOT_FOUND': 'There is no such call or thing, or it is another person’s.',
  '410 LINK_ENDED': 'The order’s private link has ended.',
  '413 TOO_LARGE': 'The body or a file is too large. A body may have 100 kB, unless its call says more.',
  '429 RATE_LIMITED': 'Wait for the seconds in the `Retry-After` header.',
  '500 SERVER_ERROR': 'The shop failed. The `X-Request-Id` header finds the cause in its log.',
  '503 UNAVAILABLE': 'The database is away. See `Retry-After`.',
  '503 DISK_FULL': 'There is no room to save. See `Retry-After`.',
  '503 PICTURE_STORE': 'Cloudinary did not take a picture.',
};

/** What each refusal means, by its status and code. A call names those that it can give. */
export const REFUSALS = {
  ...COMMON_REFUSALS,
  '409 KEY_REUSED': 'This `Idempotency-Key` was used for a different request.',

  // Signing in
  '400 INVALID_OTP': 'The code is wrong, used, out of tries or too old.',
  '400 LINK_SPENT': 'The link is used or too old.',
  '401 WRONG_PASSWORD': 'The password is wrong, or the address has no account.',
  '401 CODE_NEEDED': 'The password is right, and two-step sign-in is on. Send `code` too.',
  '401 WRONG_CODE': 'The password is right, and the code is wrong or used.',
  '401 SIGN_IN_REFUSED': 'The ID token is not valid, or its sign-in has ended.',
  '403 EMAIL_NOT_VERIFIED': 'The address is not verified yet.',
  '403 NOT_OFFERED': 'The shop is not set up for this, or has no way to deliver the message.',
  '409 CONFLICT': 'Two-step sign-in is already on, or off, or was not started.',
  '409 KEY_LOST': 'The shop’s secrets have changed, so only a recovery code works.',
  '409 ADDRESSES_FULL': 'The account has 20 addresses.',
  '409 EMAIL_TAKEN': 'This address already has an account.',
  '503 NOT_SENT': 'The code could not be sent. Try again.',
  '503 FIREBASE_UNREACHABLE': 'Firebase did not answer. Try again.',

  // The catalogue
  '400 UNREADABLE_FILE': 'The file is no spreadsheet, or lacks a column that is needed.',
  '400 BAD_ZIP': 'A zip is damaged.',
  '409 IMPORT_RUNNING': 'Another import is running.',
  '409 NAME_TAKEN': 'Another one has this name, in any letter case.',
  '409 CODE_TAKEN': 'Another coupon has this code.',
  '409 IN_USE': 'Products, or a collection’s rule, use it. The message names them.',
  '409 STOCK_MOVED': 'A pack’s stock is no longer its `expectedQuantity`.',
  '409 STOCK_LIMIT': 'The stock would pass 10,00,000.',
  '409 MADE_TO_ORDER': 'The pack is made to order, and has no stock.',
  '409 GIFT_BOX': 'A gift box’s stock follows from the packs in it.',
  '409 BATCH_DIFFERS': 'The pack has this batch already, with other dates.',
  '409 BATCH_RECALLED': 'The batch is recalled.',
  '409 BATCH_EXPIRED': 'The batch is past its best-before day.',
  '409 PAST_BEST_BEFORE':
    'A batch would arrive after its best-before day. See `POST /api/orders/{id}/send-anyway`.',
  '409 NOT_RECALLED': 'No batch with this code is recalled.',
  '409 SHELF_LIFE': 'It may not arrive fresh.',
  '409 NO_DEAL': 'This batch does not suit a deal.',

  // Ordering
  '400 UNKNOWN_PACK':
    'A pack is not on sale, or not in this order, or a box is wrongly filled. For packs that are not on sale, ' +
    '`details` has `[{index, sku}]`.',
  '400 BOX_UNFILLED': 'A box that the shopper fills has no `filling`.',
  '409 BOX_UNFILLED': 'This is a box that the shopper fills.',
  '400 OVER_LIMIT': 'Too many lines, or more of a pack than its own limit or the setting `maxQuantity`.',
  '400 PIN_MISMATCH': 'The PIN is plainly in another place. See `fields.postalCode`.',
  '403 BUYER_BLOCKED': 'The shop has blocked this buyer.',
  '403 DISCOUNT_LIMIT': 'More off than the setting `counterDiscountPercent` needs `orders.manage`.',
  '409 PRICE_CHANGED': 'The total is not the one that you sent. For a new order, `quote` has the right one.',
  '409 OUT_OF_STOCK': 'There are too few packs. For an order, `details` has `[{sku, name, available}]`.',
  '409 COUPON_REFUSED':
    'The coupon does not apply, and `reason` says why. No such code, or it is off: `UNKNOWN`. Its dates: ' +
    '`NOT_STARTED`, `ENDED`. These goods: `BELOW_MINIMUM`, `NO_PRODUCT`, `IN_DEAL`, `ALREADY_FREE`. Its limits: ' +
    '`USED_UP`, `ALREADY_USED`, `NOT_FIRST_ORDER`. An entered order without the buyer’s phone: `NO_BUYER`. ' +
    'One with a `discount` too: `WITH_DISCOUNT`.',
  '409 ORDERS_PAUSED': 'The owner has paused orders. The message is theirs.',
  '409 NOT_DELIVERABLE': 'It can’t go there. `details` has the hindrances, as a quote gives them.',
  '409 DATE_CHANGED': 'That day is past, closed, full or too soon. `dispatchDate` is one that can be had.',
  '409 UNPAID_LIMIT': 'The unpaid orders of this shopper, or of their network, would hold too many packs.',

  // Changing an order
  '409 ORDER_MOVED': 'The order has changed since you saw it.',
  '409 ORDER_CLOSED': 'The order or its parcel is not in a state for this.',
  '409 ALREADY_SENT': 'The change would take away packs that have left.',
  '409 ALREADY_REFUNDED': 'The total would go below what was credited.',
  '409 ALREADY_INVOICED': 'The invoice has fixed the discount and the GSTIN.',
  '409 STATE_INVOICED': 'Its tax invoice is for another state.',
  '409 NO_LINK': 'An account’s order has no private link.',
  '409 NO_CONTACT': 'The order names no buyer.',
  '409 ONE_ADDRESS': 'This order is not for many recipients.',

  // Money
  '400 BAD_SIGNATURE': 'The signature is not Razorpay’s.',
  '402 PAYMENT_DECLINED': 'The payment was declined.',
  '404 NO_INVOICE': 'There is no invoice yet.',
  '404 NO_CREDIT_NOTE': 'The order has no such credit note.',
  '404 NO_PAYMENT': 'The order has no such payment.',
  '409 NO_INVOICE':
    'This must wait for the invoice. Until then, packs are refunded only at their whole price.',
  '409 INVOICE_NOT_DUE': 'The order is not due for an invoice.',
  '409 NO_GSTIN': 'The shop has no GSTIN for this period.',
  '409 NOT_AWAITED': 'The order is not waiting for this payment.',
  '409 NOT_OWED': 'The refund is not `owed`.',
  '409 PAYMENT_TOO_LARGE': 'It is more than the balance.',
  '409 TRANSFER_UNSHARED': 'The shares do not add up to the transfer.',
  '409 REFUND_TOO_LARGE': 'It is more packs or money than are left.',
  '409 REFERENCE_USED': 'This reference has been used already.',
  '409 REFERENCE_REFUSED': 'The shop has refused this reference, on this order or another.',
  '409 ISSUE_CLOSED': 'This is not among the issue’s `actions`.',
  '409 ISSUE_MOVED': 'The issue’s amount has changed since you saw it.',
  '409 TAKINGS_MOVED': 'The cash takings are no longer `seenCash`.',
  '409 NOT_SET_UP': 'The shop has no Razorpay.',
  '503 GATEWAY_UNREACHABLE':
    'Razorpay did not answer. A new order was placed all the same, and is named in `orderId`: send the same ' +
    'request again, or call `POST /api/orders/{id}/pay`.',

  // Packing and shipping
  '409 LEFT_OUT':
    'A file holds every order that you name, or is not made. `details` has those that can’t be in it.',
  '409 NOT_TO_PACK': 'The order is cancelled, unpaid or already sent.',
  '409 PARCEL_TOO_LARGE': 'It is more packs than are left to send.',
  '409 PARCEL_CLAIMED': 'Someone else is packing it.',
  '409 ALREADY_PACKED': 'It is packed already.',
  '409 NO_PARCEL_OPEN': 'You have not opened this parcel.',
  '409 PARCEL_CHANGED': 'Its packs have changed. Open it again.',
  '409 WRONG_PACK': 'This pack is not in the parcel.',
  '409 WRONG_PARCEL': 'This is another parcel’s barcode.',
  '409 TOO_MANY': 'There are enough of these already.',
  '409 NO_COURIER': 'The shop has no courier to book with.',
  '409 NO_FAILED_ATTEMPT': 'No failed attempt waits for this answer.',
  '409 BOOKING_CANCELLED': 'This tracking number belongs to a cancelled booking.',
  '503 COURIER_FAILED': 'The courier refused, or did not answer.',

  // Reviews, stock alerts and webhooks
  '409 NOT_DELIVERED': 'The order is not delivered, or this product did not reach the buyer.',
  '409 ALREADY_REVIEWED': 'This buyer has reviewed the product, for this order or another.',
  '409 NOTHING_TO_HIDE': 'The review has only stars.',
  '409 IN_STOCK': 'The pack can be bought now.',
  '409 NO_MAIL': 'The shop can’t send mail.',
  '409 TOO_MANY_ALERTS': 'This account or address waits for too many packs.',
  '400 WRONG_TOKEN': 'The token is not the webhook’s.',
  '400 WRONG_SECRET': 'The secret is wrong.',
  '403 WRONG_SECRET': 'The token is wrong.',
  '403 WRONG_SIGNATURE': 'The signature is not Meta’s.',
};
export type Refusal = keyof typeof REFUSALS;
