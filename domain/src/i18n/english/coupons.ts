/** Why a shopper's coupon is refused. */
export const couponMessages = {
  'coupon.UNKNOWN': 'There is no coupon with this code. Please check its spelling.',
  'coupon.NOT_STARTED': 'The coupon {code} can be used from {time}.',
  'coupon.ENDED': 'The coupon {code} has expired.',
  'coupon.USED_UP': 'The coupon {code} has been used up.',
  'coupon.ALREADY_USED':
    'You have already used the coupon {code}. An order that waits for payment counts too.',
  'coupon.NOT_FIRST_ORDER': 'The coupon {code} is only for a first order.',
  'coupon.BELOW_MINIMUM': 'The coupon {code} needs goods of {least} or more. Add {short} more to use it.',
  'coupon.NO_PRODUCT': 'The coupon {code} is not for any of these products.',
  'coupon.IN_DEAL': 'The coupon {code} cannot be added to a deal’s price.',
  'coupon.ALREADY_FREE': 'This order has no delivery fee, so it does not need the coupon {code}.',
} as const;

/** What the admin and the editors are told about coupons. */
export const couponRuleMessages = {
  'coupon.NO_BUYER': 'The coupon {code} is limited for each customer, so the order needs the buyer’s phone.',
  'coupon.WITH_DISCOUNT': 'An order can have the coupon {code} or a discount of your own, but not both.',
  'couponRule.reopen':
    'This order cannot be opened again, because the coupon {code} has reached its limit. Raise the limit, or enter a new order.',
  'couponRule.code': 'A coupon needs a code of up to 40 letters, digits or dashes',
  'couponRule.taken': 'Another coupon already has the code {code}',
  'couponRule.benefit': 'Give one of these three: a percentage, an amount or free delivery',
  'couponRule.percent': 'Enter a percentage above 0 and up to 100, with at most two decimals',
  'couponRule.amount': 'Enter an amount above ₹0, with at most two decimals',
  'couponRule.noMaximum': 'A coupon for free delivery has no maximum discount',
  'couponRule.uses': 'Enter a whole number from 1, or leave it empty for no limit',
  'couponRule.notAll': 'Products or collections are chosen. Make the coupon only for those, or remove them',
  'couponRule.noneChosen': 'Choose a product or a collection, or make the coupon for all products',
  'couponRule.tooMany': 'A coupon can name at most 500 products',
  'couponRule.collection': 'There is no such collection',
} as const;
