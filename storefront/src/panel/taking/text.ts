import { fill, type Values } from '@porunai/domain/template';

/** What the New order page says. */
const en = {
  'buyer.title': 'Buyer',
  'buyer.channel': 'How the order came',
  'buyer.phone': 'Phone',
  'buyer.name': 'Name',
  'buyer.optional': '{label} (optional)',
  'buyer.known': 'Has ordered before.',

  'packs.title': 'Packs',
  'packs.search': 'Add a pack',
  'packs.example': 'halwa 500, அல்வா',
  'packs.found': 'Packs found',
  'packs.none': 'Nothing on sale has that name.',
  'packs.stock': '{count} in stock',
  'packs.soldOut': 'Sold out',
  'packs.madeToOrder': 'Made to order',
  'packs.short': 'Only {count} in stock',
  'packs.gone': 'No longer on sale',
  'packs.quantity': 'Quantity of {name}',
  'packs.remove': 'Remove {name}',
  'packs.each': '{price} each',

  'to.title': 'Delivery',
  'to.way': 'Deliver or collect',
  'to.deliver': 'Deliver',
  'to.collect': 'Collect',
  'to.earlier': 'Earlier addresses',
  'to.other': 'Another address',
  'to.gift': 'A gift for someone else',
  'to.name': 'Recipient’s name',
  'to.phone': 'Recipient’s phone',
  'to.giftNote': 'Gift note',
  'to.street': 'Address',
  'to.anyway': 'Send it anyway',
  'to.handedOver': 'Handed over now',

  'pay.title': 'Payment',
  'pay.link': 'Send a link',
  'pay.cash': 'Cash received',
  'pay.bank': 'Bank transfer received',
  'pay.cod': 'Pay on delivery',
  'pay.atShop': 'Pay on collection',

  'more.business': 'GSTIN',
  'more.businessFold': 'Business buyer',
  'more.businessName': 'Registered name',
  'more.businessNameHint': 'Left empty, it is the buyer’s.',
  'more.billing': 'Billing address',
  'more.billingHint': 'Left empty, it is where the buyer’s own parcel goes.',
  'more.messages': 'Language and e-mail',
  'more.language': 'Language of messages',
  'more.en': 'English',
  'more.ta': 'Tamil',
  'more.email': 'Buyer’s e-mail',

  place: 'Place order',
  placeFor: 'Place order · {total}',
  keys: 'Ctrl + Enter places it.',
  clear: 'Clear',
  clearConfirm: 'Clear all that you have entered?',
  lost: 'No answer came. Place it again: that cannot make a second order.',
  reused: 'This order was placed before you changed it, although no answer came.',
  reusedSee: 'See the orders',
  reusedAgain: 'Place this as a second order',

  'done.title': 'Order {number}',
  'done.placed': 'Placed for {name}.',
  'done.another': 'Another order',
  'done.open': 'Open it in Orders',
  'done.missing': 'There is no such order.',
} as const;

export function takingText(key: keyof typeof en, values?: Values): string {
  return fill(en[key], values);
}
