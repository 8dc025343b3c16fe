import type { Policy } from '@porunai/domain/pages/links';

/** A paragraph, a heading if it starts with "# ", or a list. */
export type Part = string | string[];

const CONTACT: Part[] = [
  '# Contact',
  'Send us a message with the form at the foot of any page.',
  [
    'Seller: {legalName}',
    'Address: {address}',
    'Phone: {contactPhone}',
    'E-mail: {contactEmail}',
    'Grievance officer: {grievanceOfficer}',
  ],
];

export const POLICY_PAGES: Record<Policy, { title: string; body: Part[] }> = {
  'privacy-policy': {
    title: 'Privacy Policy',
    body: [
      '{shopName} keeps only what it needs to take your order and deliver it. We do not sell your data.',
      '# What we keep',
      [
        'Your name, and the phone number or e-mail address that you sign in with.',
        'Your delivery addresses, cart, wishlist and orders.',
        'Messages that you send us.',
        'Reviews that you write. Anyone can see them, with one word of your name.',
        'Where to tell you that a sold-out product is back, for up to 90 days.',
        'How you paid: a UPI id, or the last four digits of a card. We never see the whole card number.',
      ],
      '# Who else sees it',
      'The courier gets your name, address and phone number. The services that take payments, send our SMS and mail, and sign you in get what they need for that.',
      '# On your device',
      'Your browser keeps your sign-in, cart and wishlist. Signing out clears them. If you use a password, one cookie lets us know your browser again, to protect your account. {trackers} A video on our pages comes from YouTube.',
      '# Your choices',
      'On the My Account page you can download your data or delete your account. Orders and invoices are tax records, so we keep those.',
      ...CONTACT,
    ],
  },
  'terms-and-conditions': {
    title: 'Terms and Conditions',
    body: [
      'These terms apply when you order from {shopName}.',
      '# Prices and orders',
      [
        'Prices are in rupees and include all taxes. You see the total, with delivery, before you pay.',
        'A deal’s price holds until the time that it shows.',
        'An order can have up to {maxQuantity} of each pack, unless its page gives another limit.',
        'If we cannot send an order, we cancel it and refund what you paid.',
      ],
      '# The goods',
      'Our goods are made in small batches, so colour and shape can differ from the pictures. Please read the allergens on a product’s page before you order.',
      'Our FSSAI licence number is {fssai}.',
      'Our GSTIN is {gstin}.',
      '# Delivery, returns and refunds',
      'The Shipping Policy and the Refund Policy are part of these terms.',
      '# The law',
      'Indian law applies. Nothing here limits your rights as a consumer.',
      ...CONTACT,
    ],
  },
  'shipping-policy': {
    title: 'Shipping Policy',
    body: [
      'We deliver to addresses in India. If a product cannot go everywhere, or we cannot reach your PIN code, you are told before you pay.',
      '# How long it takes',
      'We pack an order in {processingDays} business days. The courier then takes {localDays} business days in {homeDistrict} district, {stateDays} in the rest of Tamil Nadu, and {deliveryDays} elsewhere. Festival weeks can be slower.',
      'An order placed from {cutOffTime} counts as the next day’s.',
      'No parcels leave on {closedWeekdays}.',
      'We are closed on {closedDays}.',
      '# What it costs',
      [
        '{homeDistrict} district: {localFee}',
        'The rest of Tamil Nadu: {stateFee}',
        'The rest of India: {nationalFee}',
        'Orders of {freeDeliveryAbove} or more: free',
      ],
      '# Tracking',
      'When your parcel leaves us, its tracking number appears in My Orders.',
      '# Lost or damaged parcels',
      'Tell us within {damageReportDays} days, and we will replace the goods or refund you.',
      ...CONTACT,
    ],
  },
  'refund-policy': {
    title: 'Refund Policy',
    body: [
      '# Cancelling',
      'Until we begin to pack an order, you can cancel it from My Orders. We refund all that you paid.',
      '# Returns',
      'Food cannot be returned.',
      'Anything else can come back, unused, within {returnDays} days of delivery.',
      '# Damaged, wrong or lost',
      'Tell us within {damageReportDays} days, with your order number and a photo if you can. We will replace the goods or refund you.',
      '# How a refund is paid',
      'It goes back the way that you paid. Your bank may take some days to show it.',
      ...CONTACT,
    ],
  },
};
