import { defineText } from '../../../text/define-text';

/** What the panel says of an order for many recipients. */
export const manyText = defineText({
  name: 'Recipient’s name',
  phone: 'Recipient’s phone',
  street: 'Address',
  note: 'Gift note',
  save: 'Save',
  correct: 'Correct',
  'correct.title': 'Correct {name}',
  'correct.effects':
    'Another zone changes this parcel’s fee. Without a GSTIN, another state moves it to a new invoice. Print its label again.',
  'correct.done': 'Parcel {parcel} is corrected. The order’s total is {total}.',
  ship: 'Ship',
  'ship.title': 'Ship the parcel for {name}',
  'ship.submit': 'Mark it shipped',
  cancel: 'Cancel parcel',
  'cancel.confirm':
    'Cancel the parcel for {name}? Its packs go back in stock. They and its fee come off the bill, and what was paid for them is refunded. This cannot be undone.',
  'cancel.done': 'Parcel {parcel} is cancelled. Throw away its label, if you printed one.',
  parcels: '{count} parcels',
  whose: 'Whose packs',
  nobody: 'Nobody’s: only money goes back',
});
