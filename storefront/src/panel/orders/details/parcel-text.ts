import { defineText } from '../../../text/define-text';

/** What the panel says of a parcel that didn't arrive. */
export const parcelText = defineText({
  start: 'Parcel came back or got lost',
  startCollected: 'Goods came back',
  what: 'What happened',
  returned: 'Returned',
  refused: 'Refused',
  lost: 'Lost',
  note: 'Why (optional, for you alone)',
  record: 'Record it',
  saved: 'The parcel of order {number} is updated',
  undo: 'Take this back',
  decide: '{what}. What now?',
  confirm: '{decision}, for order {number}? This cannot be undone.',

  'was.returned': 'Parcel returned',
  'was.refused': 'Parcel refused',
  'was.lost': 'Parcel lost',
  'was.found': 'The parcel’s outcome was taken back',
  'was.reship': 'The same goods are to go again',
  'was.replace': 'Fresh goods are to go',
  'was.restock': 'The goods were put back in stock',
  'was.writeOff': 'The goods were written off',

  'do.reship': 'Send the same goods again',
  'do.replace': 'Send fresh goods',
  'do.restock': 'Restock',
  'do.writeOff': 'Write off',
  'stock.reship': 'Stock stays as it is.',
  'stock.replace': 'The first goods are written off, and new ones are taken from stock.',
  'stock.restock': 'The goods go back in stock.',
  'stock.writeOff': 'Nothing goes back in stock.',
  'then.again': 'The order returns to To pack, at no extra charge. Its invoice stands.',
  'then.unpaid': 'The order is cancelled. Nothing was paid, so a credit note undoes its invoice.',
  'then.paid': 'The order is cancelled, and you owe {amount}. Refunding it issues the credit note.',
  'then.refunded': 'The order is cancelled. Its money has gone back already.',
});
