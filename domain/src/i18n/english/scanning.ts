/** What is said to someone who scans. */
export const scanningMessages = {
  'scan.empty': 'Scan or type a code',
  'table.admin': 'The admin',
  'table.unknown': 'No parcel has the code {code}.',
  'table.isPack': 'This is a pack. Scan a slip or a label first.',
  'table.notToPack': 'Do not pack {parcel}. {reason}',
  'table.claimed': '{name} is packing {parcel}.',
  'table.packed': '{name} has already packed {parcel}, on {time}.',
  'table.released': '{parcel} is no longer open. Scan its slip again.',
  'table.changed': 'The order has changed. Take everything out of the box, and check each pack again.',
  'table.wrongPack': 'Wrong pack. {name} does not go in this parcel.',
  'table.unknownPack': 'Wrong pack. No pack has the code {code}.',
  'table.tooMany': 'Too many. This parcel takes only {quantity} × {name}.',
  'table.otherParcel': 'This is the slip or label of another parcel. Finish this one, or put it aside.',
} as const;
