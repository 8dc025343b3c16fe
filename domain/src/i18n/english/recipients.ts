import { MAX_GIFT_NOTE, MAX_RECIPIENTS, MAX_SHOPPER_RECIPIENTS } from '../../orders/recipients/limits';

export const recipientMessages = {
  'recipients.empty': 'Add at least one address',
  'recipients.tooMany': `An order can have ${MAX_SHOPPER_RECIPIENTS} addresses at checkout. The shop can enter up to ${MAX_RECIPIENTS}.`,
  'recipients.alone': 'An order with recipients has no items or address of its own, and is not collected',
  'recipients.cash': 'An order for many recipients cannot be cash on delivery. Please pay for it first.',
  'recipient.number': 'Recipient {number}: {message}',
  'recipient.named': 'Recipient {number} ({name}): {message}',
} as const;

export const recipientOfficeMessages = {
  'recipient.nothingToSend': 'This parcel has left or is cancelled.',
  'recipient.stateFixed':
    'A parcel has already gone to this recipient, so the rest must go to the same state.',
  'recipient.wholeChange':
    'This order has many recipients. To change one person’s packs, use POST /api/orders/:id/parcels/:parcelId/changes. To add people, use POST /api/orders/:id/recipients.',
  'recipient.tooMany': `An order can have ${MAX_RECIPIENTS} recipients. Make another order for the rest.`,
  'recipient.withCourier':
    'The courier has reported on these parcels, so they stay as they are. You can still change one parcel alone.',
  'recipient.none': 'This order has one address, and no list of recipients.',
  'recipient.oneNumber': 'Each recipient’s parcel needs its own tracking number.',
  'recipient.erased': 'The address of parcel {parcel} was erased. Correct it first.',
  'paste.whichParcel':
    'This order has many recipients. Use the parcel’s number from its label, such as {example}.',
  'recipientList.empty': 'Paste the list, or choose a file',
  'recipientList.tooLong': `The list has more than ${MAX_RECIPIENTS} people. Make two orders.`,
  'recipientList.name': 'It has no name.',
  'recipientList.phone': 'It has no Indian mobile number of ten digits.',
  'recipientList.broken': 'A quotation mark in this row is not closed.',
  'recipientList.quantity': 'The quantity must be a whole number, from 1.',
  'recipientList.sku': 'No pack on sale has the SKU {sku}.',
  'recipientList.unfilled': '{name} must be filled first. Choose Correct, and add it there.',
  'recipientList.note': `The note is longer than ${MAX_GIFT_NOTE} letters.`,
  'recipientAddress.abroad': 'The address is not in India.',
  'recipientAddress.noStreet': 'The address has no street.',
  'recipientAddress.tooLong': 'The address is too long.',
  'recipientAddress.noPin': 'The address has no PIN code of six digits.',
  'recipientAddress.unknownPin': 'The shop does not know the PIN code {pin}.',
  'recipientAddress.elsewhere': 'The PIN code {pin} is not in {place}.',
} as const;
