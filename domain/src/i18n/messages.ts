import { accountMessages } from './english/account';
import { boxRuleMessages } from './english/boxes';
import { couponMessages, couponRuleMessages } from './english/coupons';
import { customerMessages } from './english/customers';
import { MAX_WISHES } from '../orders/cart';
import { batchMessages, freshnessMessages } from './english/freshness';
import { fulfilmentMessages } from './english/fulfilment';
import { invoiceMessages } from './english/invoices';
import { orderChangeMessages } from './english/order-changes';
import { courierMessages } from './english/couriers';
import { packLabelMessages } from './english/pack-labels';
import { paymentIssueMessages } from './english/payment-issues';
import { reportMessages } from './english/reports';
import { moderationMessages, reviewMessages } from './english/reviews';
import { scanningMessages } from './english/scanning';
import { staffMessages } from './english/staff';
import { stockAlertMessages } from './english/stock-alerts';
import { findTranslation } from './locale';
import { MAX_LINES } from '../catalogue/pack';
import { editingMessages } from './english/editing';
import { recipientMessages, recipientOfficeMessages } from './english/recipients';
import { fill, type Values } from './template';

/** What a shopper may be told. Each needs its Tamil, in tamil/messages.ts. */
const shopperMessages = {
  'request.invalid': 'Please fill all required fields correctly.',
  'request.notJson': 'The request body must be a JSON object.',
  'request.tooLarge': 'The request is larger than {limit}.',
  'request.notForm': 'The request body is not a complete multipart form.',
  'request.tooManyFiles': 'One request can carry at most {limit} files.',
  'request.wrongSecret': 'The secret in this address is wrong.',
  'request.wrongSignature': 'The signature of this request is wrong.',
  'request.notReport': 'The request body is not a delivery report.',
  'request.unknown': 'There is no such call.',
  'request.tooMany': 'Too many tries. Please wait {seconds} seconds.',
  'request.tooManyMinutes': 'Too many tries. Please wait {minutes} minutes.',
  'request.unavailable': 'The shop cannot do this just now. Please try again in a minute.',
  'request.diskFull':
    'The shop cannot save anything just now, because its storage is full. Please try again later.',
  'request.failed': 'Something went wrong on our side. Please try again.',
  'field.invalid': 'This value is not valid',
  'field.unknown': 'There is no such field',
  'field.tooLong': 'This is too long',
  'amount.invalid': 'Enter an amount in rupees, with at most two decimals',

  'address.email': 'Valid email required',
  'address.phone': '10 digit number starting with 6-9 required',
  'address.name': 'Name is required',
  'address.street': 'Address is required',
  'address.state': 'State is required',
  'address.stateUnknown': 'Choose a state or union territory of India',
  'address.district': 'District is required',
  'address.districtUnknown': 'Choose a district of Tamil Nadu',
  'address.pin': '6 digit PIN required',
  'address.pinZero': 'A PIN does not begin with 0. Please check it.',
  'address.pinUnknown': 'This PIN is not in our list.',
  'address.pinElsewhere': 'PIN {pin} is in {actual}, not in {typed}. Please correct one of them.',
  'address.phoneAbroad':
    'The courier needs an Indian mobile number. To give your own number too, send the order as a gift.',
  'buyer.phoneAbroad': 'Enter the whole number with its country code, such as +1 415 555 0132',
  'buyer.emailAbroad': 'We send no SMS outside India, so please give an e-mail address.',
  'collect.unavailable': 'Orders cannot be collected at the shop just now. Please give an address.',
  'guest.cash': 'Please sign in to pay in cash.',

  'payment.method': 'Please select a payment method',
  'payment.upiId': 'Valid UPI ID is required',
  'payment.cardName': 'Name on card is required',
  'payment.cardNumber': '16 digit card number required',
  'payment.cardLast4': 'The last 4 digits of the card are required',
  'payment.month': 'Month 01-12 required',
  'payment.year': '4 digit year required',
  'payment.cvv': '3 or 4 digit CVV required',
  'payment.bank': 'Please choose your bank',
  'payment.reference': 'Enter the 12-digit reference (UTR) that your UPI app shows',
  'payment.referenceUsed': 'This reference was already given for another order. Please check it.',
  'payment.referenceRefused':
    'We looked for this reference and found no payment. Please check it, or contact us if the money has left your account.',
  'payment.notWanted': 'This order is not waiting for such a payment.',
  'payment.notFound': 'This order has no such payment.',
  'payment.tooSmall': 'An online payment must be at least ₹1',
  'payment.signature': 'This payment could not be verified.',
  'payment.gatewayDown':
    'The payment service could not be reached. Your order is kept for you: please try again in a moment.',
  'payment.declined': 'Your payment was declined. Nothing was charged. Please try another way to pay.',
  'payment.unavailable.card': 'Card payment is not available',
  'payment.unavailable.upi': 'UPI payment is not available',
  'payment.unavailable.cod': 'Cash on Delivery is not available',
  'payment.unavailable.netbanking': 'Net Banking is not available',

  'items.empty': 'Your cart is empty',
  'items.tooMany': `An order can have at most ${MAX_LINES} lines`,
  'items.pack': 'Name the pack by sku, or by productId, variantIndex and weightIndex',
  'items.quantity': 'Quantity must be a whole number, 1 or more',
  'items.unknown': 'Something in your cart is no longer on sale.',
  'items.inBox': '{name} in {box}',
  'items.unfilled': 'Choose what goes in {name} first.',
  'items.misfilled': '{name} cannot be filled with these packs. Please fill it again.',
  'items.overLimit': 'You can order at most {limit} of {name}.',

  'cart.notYours': 'This is another shopper’s cart.',
  'cart.full': `Your cart is full: an order can have ${MAX_LINES} different packs.`,
  'cart.noLine': 'This is no longer in your cart.',
  'cart.removed': 'Removed from cart',
  'cart.cleared': 'Cart cleared',
  'wishlist.notYours': 'This is another shopper’s wishlist.',
  'wishlist.product': 'Name the product by productId, or one of its packs by sku',
  'wishlist.full': `A wishlist can have at most ${MAX_WISHES} products.`,
  'wishlist.noItem': 'This is no longer in your wishlist.',
  'wishlist.removed': 'Removed from wishlist',

  'order.noInvoice': 'This order has no invoice.',
  'order.tooLarge': 'One order can come to at most {limit}.',
  'order.priceChanged': 'The total is now {total}. Please check it and place your order again.',
  'order.keyTooLong': 'The Idempotency-Key can have at most {limit} characters.',
  'order.keyReused': 'This order was already placed with other details. Please look in My Orders.',
  'order.notFound': 'Order not found.',
  'order.status': 'Status must be pending, processing, shipped, delivered or cancelled',
  'order.notCancellable': 'This order can no longer be cancelled here. Please contact us.',
  'order.paidMeanwhile': 'This order has been paid meanwhile.',
  'order.unpaidLimit':
    'You can have at most {limit} packs in orders that are not yet paid. Please pay or cancel an earlier order, or order fewer.',
  'order.networkLimit':
    'Too many orders from your internet connection are not yet paid. Please pay an earlier order, order fewer packs, or contact us.',
  'order.linkEnded': 'This link has expired. Please ask us for a new one.',
  'order.noWhatsApp': 'Updates about this order cannot be sent on WhatsApp.',
  'order.refunded': 'This order was refunded and stays closed.',

  'order.paused': 'We are not taking orders just now. Please come back soon.',
  'order.dateChanged':
    'It cannot leave on {wanted}. The next day it can is {day}. Please check and order again.',
  'calendar.day': 'Enter a date such as 2026-12-31',
  'cod.pin': 'Cash on delivery is not available for PIN {pin}. Please choose another way to pay.',
  'cod.amount': 'Cash on delivery is for orders up to {most}. Please choose another way to pay.',
  'gift.cash': 'A gift cannot be cash on delivery. Please pay for it first.',
  'business.gstin': 'This GSTIN is not valid. Please check its 15 characters.',
  'business.address': 'Billing address is required',
  'delivery.zone': '{name} is delivered only {where}.',
  'delivery.pin': 'We cannot deliver to PIN {pin}.',
  'zones.local': 'within {district} district',
  'zones.tamilNadu': 'within Tamil Nadu',
  'zones.state': 'to districts of Tamil Nadu other than {district}',
  'zones.national': 'outside Tamil Nadu',
  'zones.notLocal': 'outside {district} district',
  'zones.localAndBeyond': 'within {district} district and outside Tamil Nadu',

  ...couponMessages,

  'stock.short': 'Not enough stock: {packs}.',
  'stock.left': '{name} has {available} left',
  'stock.none': '{name} is sold out',
  ...freshnessMessages,

  'product.notFound': 'This product is not on sale.',
  'search.price': 'Write a price range as 0-200 or 500-',
  'page.notFound': 'There is no such page.',

  ...accountMessages,
  ...reviewMessages,
  ...stockAlertMessages,
  ...recipientMessages,
} as const;

export type ShopperMessageKey = keyof typeof shopperMessages;

/** What the rules and the API say. Schemas return these keys; the API and the forms turn them into text. */
export const englishMessages = {
  ...shopperMessages,

  'payment.referenceMoved': 'The shopper has given another reference since. Please look at the order again.',
  'order.moved': 'This order is now {status}. Please look at it again.',
  'refund.amount': 'A refund must be more than ₹0',
  'refund.tooMuch': 'At most {most} can be refunded.',
  'refund.notFound': 'There is no such refund.',
  'refund.notOwed': 'This refund is not one to be paid by hand.',
  'settings.upiAddress': 'Enter a UPI ID such as shop@bank',
  'settings.minutes': 'Enter whole minutes, from 1 to 10,080',
  'settings.packs': 'Enter a whole number of packs, from 1 to 10,000',
  'settings.lowStockAt': 'Enter a whole number of packs, from 0 to 10,000',

  ...invoiceMessages,
  ...reportMessages,
  ...paymentIssueMessages,
  ...customerMessages,
  ...moderationMessages,
  ...editingMessages,
  ...couponRuleMessages,
  ...packLabelMessages,
  ...batchMessages,
  ...boxRuleMessages,
  ...fulfilmentMessages,
  ...courierMessages,
  ...orderChangeMessages,
  ...recipientOfficeMessages,
  ...scanningMessages,
  ...staffMessages,
} as const;

export type MessageKey = keyof typeof englishMessages;

export function isMessageKey(text: string): text is MessageKey {
  return Object.hasOwn(englishMessages, text);
}

export function formatMessage(key: MessageKey, values?: Values): string {
  return fill(findTranslation('messages', key) ?? englishMessages[key], values);
}
