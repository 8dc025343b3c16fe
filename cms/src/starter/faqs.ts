export const FAQS: [question: string, answer: string][] = [
  [
    'How long does delivery take?',
    'We pack your order in {processingDays} business days, and the courier takes {deliveryDays} business days more.',
  ],
  [
    'What does delivery cost?',
    '{localFee} in {homeDistrict} district, {stateFee} in the rest of Tamil Nadu, and {nationalFee} elsewhere in India. You see the full price before you pay.\nOrders of {freeDeliveryAbove} or more travel free.',
  ],
  [
    'Where is my order?',
    'Sign in and open My Orders. Once the parcel has left us, its tracking number is there.',
  ],
  [
    'My parcel is damaged or has not come. What should I do?',
    'Tell us within {damageReportDays} days, with your order number and a photo if you can. We will replace the goods or refund you.',
  ],
  [
    'Can I return something?',
    'Food cannot be returned.\nAnything else can come back unused within {returnDays} days of delivery.',
  ],
  ['How long does the food keep?', 'Each product’s page gives its shelf life, ingredients and allergens.'],
  [
    'Can I order a large quantity?',
    'One order can have {maxPerPack} of each pack. For a wedding or an office, send us a message with the form at the foot of any page.',
  ],
];
