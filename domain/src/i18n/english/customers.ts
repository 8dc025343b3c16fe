import { MAX_TAG_LENGTH, MAX_TAGS } from '../../identity/customers';

/** For the admin, about customers. */
export const customerMessages = {
  'customer.notFound': 'There is no such customer.',
  'customer.erased': 'The customer was erased.',
  'customer.tags': `A customer can have ${MAX_TAGS} tags, each of up to ${MAX_TAG_LENGTH} letters.`,

  'customerFile.columns':
    'The file needs a column headed Phone or Email. For past orders, use Shopify’s export of orders.',
  'customerFile.noRows': 'There is nobody below the headings.',
  'customerFile.unread': 'These columns were not read: {columns}.',
  'customerFile.otherSheets': 'One sheet is read at a time. Save these as files of their own: {sheets}.',
  'customerFile.brokenRow': 'A quotation mark (") in this row is never closed, so it cannot be read.',
  'customerFile.noContact': 'This row has no mobile number and no email address that the shop can use.',
  'customerFile.phone': '“{cell}” is not a mobile number, so it is left out.',
  'customerFile.shortenedPhone':
    'Excel has shortened the number to “{cell}”, so it is left out. Use the file as it was downloaded.',
  'customerFile.email': '“{cell}” is not an email address, so it is left out.',
  'customerFile.consent': '“{cell}” is neither yes nor no, so consent to marketing is not taken from it.',
  'customerFile.tooLong': 'The name, the note or the tags are too long, and were shortened.',
  'customerFile.repeated': 'This is the same person as in row {row}, so they are imported once.',
  'customerFile.shared':
    '{contact} is given for more than one person. Nobody who signs in with it gets an address from this file.',
  'customerFile.sharedOnly':
    'Row {row} has {contact} under another name. Give this person a number or an email address of their own.',
  'customerFile.taken': '{contact} belongs to another customer, {name}. This person is kept apart from them.',
  'customerFile.takenOnly':
    '{contact} belongs to your customer {name}. If this is the same person, use the same name in both places.',
  'customerFile.otherName': 'The shop knows {contact} as {name}, and keeps that name.',
  'customerFile.otherContact': 'The shop knows this person by {contact}, and keeps that.',

  'customerAddress.noStreets': 'The file has no column for the street, so no addresses are imported.',
  'customerAddress.abroad': 'The address is left out, because it is not in India.',
  'customerAddress.noStreet': 'The address is left out, because it has no street.',
  'customerAddress.tooLong': 'The address is left out, because it is too long.',
  'customerAddress.noPin': 'The address is left out, because it has no PIN code of six digits.',
  'customerAddress.unknownPin': 'The address is left out, because the shop does not know the PIN code {pin}.',
  'customerAddress.elsewhere': 'The address is left out, because the PIN code {pin} is not in {place}.',

  'pastOrder.number': 'This row has no order number.',
  'pastOrder.currency': 'Order {number} is in {cell}, not in rupees.',
  'pastOrder.total': 'Order {number} has no total or refund that the shop can read.',
  'pastOrder.time': 'Order {number} has no date that the shop can read.',
  'pastOrder.noContact': 'Order {number} has no mobile number and no email address, so it belongs to nobody.',
} as const;
