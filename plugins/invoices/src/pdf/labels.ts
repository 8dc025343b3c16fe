import type { DocumentRow } from '../tables';

/** A document's fixed words, and their Tamil. */
const TAMIL = {
  'Tax Invoice': 'வரி இன்வாய்ஸ்',
  Invoice: 'இன்வாய்ஸ்',
  'Bill of Supply': 'விற்பனைப் பில்',
  'Credit Note': 'வரவுக் குறிப்பு',
  Number: 'எண்',
  Date: 'தேதி',
  Order: 'ஆர்டர்',
  Payment: 'பணம்',
  'Against invoice': 'இன்வாய்ஸ்',
  'Invoice date': 'அதன் தேதி',
  'Place of supply': 'வழங்கும் இடம்',
  'Reverse charge': 'எதிர் வரி',
  No: 'இல்லை',
  'Delivered to': 'டெலிவரி முகவரி',
  Recipient: 'பெறுபவர்',
  'Billed to': 'பில் முகவரி',
  Buyer: 'வாங்கியவர்',
  'Collected at the shop': 'கடையில் பெறப்பட்டது',
  Item: 'பொருள்',
  Qty: 'எண்.',
  Price: 'விலை',
  Discount: 'தள்ளுபடி',
  Delivery: 'டெலிவரி',
  Amount: 'தொகை',
  Taxable: 'மதிப்பு',
  Goods: 'பொருட்கள்',
  'Taxable value': 'வரிக்குரிய மதிப்பு',
  Total: 'மொத்தம்',
  'Total (₹)': 'மொத்தம்',
  'Total credited': 'மொத்த வரவு',
  'Cash given': 'கொடுத்த பணம்',
  Change: 'மீதிப் பணம்',
  Reason: 'காரணம்',
  'Authorised signatory': 'கையொப்பம்',
  continued: 'தொடர்ச்சி',
  'Prices include GST.': 'விலைகளில் GST அடங்கும்.',
  'Delivery is shared among the items by value, and taxed with them.':
    'டெலிவரிக் கட்டணம் பொருட்களின் மதிப்புப்படி பிரிக்கப்பட்டு, அவற்றுடன் வரி விதிக்கப்படுகிறது.',
  'Cash on delivery fee, included in Delivery': 'டெலிவரிக் கட்டணத்தில் அடங்கிய ரொக்க வசூல் கட்டணம்',
  'CGST and SGST are each at half the rate shown.': 'CGST, SGST ஒவ்வொன்றும் காட்டப்பட்ட விகிதத்தில் பாதி.',
  'These goods bear no GST.': 'இந்தப் பொருட்களுக்கு GST இல்லை.',
  'Composition taxable person, not eligible to collect tax on supplies.':
    'விற்பவர் தொகுப்பு வரித் திட்டத்தில் உள்ளவர்; விற்பனையில் வரி வசூலிக்க முடியாது.',
  'Letters that cannot be printed here are spelled roughly in English.':
    'இங்கே அச்சிட முடியாத எழுத்துகள் தோராயமாக ஆங்கிலத்தில் எழுதப்பட்டுள்ளன.',
  'From a demo shop. Nothing was sold.': 'இது மாதிரிக் கடை. எதுவும் விற்கப்படவில்லை.',
};

export type Label = keyof typeof TAMIL;

/** Empty on a document in English. */
export function tamilOf({ language }: DocumentRow, label: Label): string {
  return language === 'ta' ? TAMIL[label] : '';
}

/** The English, and on a Tamil document the Tamil beside it or below it. */
export function labelOn(document: DocumentRow, label: Label, between = ' / '): string {
  return [label, tamilOf(document, label)].filter(Boolean).join(between);
}
