import type { FieldName } from './settings-form';

export const FIELD_LABELS: Record<FieldName, [label: string, hint?: string]> = {
  shopName: ['Shop name'],
  contactPhone: ['Phone'],
  contactEmail: ['E-mail'],
  address: ['Address'],
  supportHours: ['Support hours', 'Such as 24/7, or 9 am to 9 pm.'],
  instagramUrl: ['Instagram link'],
  facebookUrl: ['Facebook link'],
  youtubeUrl: ['YouTube link'],

  shopNameTa: [
    'Name in Tamil',
    'For Tamil pages and mails. Whatever is left empty here is shown in English.',
  ],
  addressTa: ['Address in Tamil'],
  supportHoursTa: ['Support hours in Tamil'],
  grievanceOfficerTa: ['Grievance officer in Tamil'],

  pickupPin: ['Pickup PIN', 'Where parcels are picked up. If it is empty, the courier is chosen for you.'],
  courierRule: ['Choose the courier that is', 'This needs the pickup PIN.'],
  boxLength: ['Box length (cm)', 'Of your usual box. Couriers charge more for a large one.'],
  boxBreadth: ['Box breadth (cm)'],
  boxHeight: ['Box height (cm)'],

  showDistricts: [
    'Districts of origin',
    'Turn this off if everything comes from one kitchen. Products then need no district.',
  ],
  showTableAndCounter: [
    'Packing table and counter',
    'Adds the scanning pages and the day’s close to the menus. A shop with staff always has them.',
  ],
  googleAnalyticsId: [
    'Google Analytics measurement ID',
    'Such as G-AB12CD34EF. Shoppers are asked first, and nothing is loaded unless they agree.',
  ],
  metaPixelId: ['Meta pixel ID', 'A number of about 15 digits, from Events Manager.'],

  homeDistrict: ['Home district'],
  'deliveryFees.local': ['Fee in the home district (₹)'],
  'deliveryFees.state': ['Fee in the rest of Tamil Nadu (₹)'],
  'deliveryFees.national': ['Fee in the rest of India (₹)'],
  'extraKgFee.local': [
    'Extra kilo in the home district (₹)',
    'Added for each kilo, or part of a kilo, after the first.',
  ],
  'extraKgFee.state': ['Extra kilo in the rest of Tamil Nadu (₹)'],
  'extraKgFee.national': ['Extra kilo in the rest of India (₹)'],
  freeDeliveryAbove: [
    'Free delivery from (₹)',
    'For any weight. If you leave it empty, delivery is never free.',
  ],
  blockedPins: [
    'PINs that you don’t deliver to',
    'Type or paste them. 744* is every PIN that begins with 744.',
  ],
  collectAtShop: [
    'Collect at the shop',
    'Shoppers can take their order from the shop’s address, with no fee.',
  ],
  collectHours: ['Hours for collecting', 'Such as Monday to Saturday, 9 am to 8 pm.'],
  collectHoursTa: ['Those hours in Tamil'],

  closedWeekdays: ['Closed every week on'],
  closedDays: ['Other closed days', 'Such as 14/01/2027, 15/01/2027. No parcel leaves on a closed day.'],
  cutOffTime: [
    'Daily cut-off',
    'Such as 2 pm. A later order counts as the next day’s. If you leave it empty, it is midnight.',
  ],
  dailyCapacity: [
    'Most orders to leave in a day',
    'Further orders get the next open day. If you leave it empty, there is no limit.',
  ],
  bookAheadDays: ['Days that a shopper may book ahead', '0 offers no later date.'],
  ordersPaused: ['Pause orders', 'Shoppers can look but not order. You can still enter orders.'],
  pauseMessage: ['Message while paused', 'Say when you will be back.'],
  pauseMessageTa: ['That message in Tamil'],

  maxQuantity: [
    'Most of one pack in an order',
    'A pack can have a limit of its own. These limits apply to shoppers only.',
  ],
  lowStockAt: [
    'Warn when a pack is down to',
    'Such packs are listed under Low stock. 0 lists only what is sold out.',
  ],

  upiAddress: [
    'Your UPI ID',
    'Shoppers pay straight to it when there is no Razorpay. If you leave it empty, they cannot.',
  ],
  upiHoldMinutes: ['Minutes to pay by direct UPI', 'After that an unpaid order gives its stock back.'],
  cashOnDelivery: ['Cash on delivery'],
  codFee: [
    'Fee for cash on delivery (₹)',
    'Added to each cash on delivery order, also when delivery is free.',
  ],
  codMaxAmount: [
    'Largest order for cash on delivery (₹)',
    'The total, with its fees. If you leave it empty, there is no limit.',
  ],
  codExcludedPins: [
    'PINs without cash on delivery',
    'Buyers there must pay first. 79* is every PIN that begins with 79.',
  ],
  netBanking: ['Net banking', 'It needs Razorpay.'],
  maxUnpaidPacks: [
    'Most packs in one shopper’s unpaid orders',
    'Cash on delivery counts until it is delivered. The limit for one internet connection grows with it.',
  ],

  'processingDays.min': ['Packing: minimum business days'],
  'processingDays.max': ['Packing: maximum business days', '0 promises same-day shipping.'],
  'transitDays.local.min': ['Courier, your district: minimum business days'],
  'transitDays.local.max': ['Courier, your district: maximum business days'],
  'transitDays.state.min': ['Courier, Tamil Nadu: minimum business days'],
  'transitDays.state.max': ['Courier, Tamil Nadu: maximum business days'],
  'deliveryDays.min': ['Courier, rest of India: minimum business days'],
  'deliveryDays.max': ['Courier, rest of India: maximum business days'],
  freshPercent: ['Shelf life left on arrival (%)', 'The food regulator asks for 30%, or 45 days.'],
  freshDays: ['Or this many days left', 'The smaller of the two counts.'],
  perishableDays: [
    'Perishable: shelf life of up to (days)',
    'Such food is not sent over a weekend or a closed day. 0 turns that off.',
  ],
  damageReportDays: ['Days to report damage'],
  returnDays: ['Days to return what is not food', '0 takes no returns. Food is never returned.'],

  legalName: ['Seller’s legal name', 'If you leave it empty, it is the shop name.'],
  gstin: ['GSTIN', '15 characters. With it, invoices are tax invoices.'],
  compositionScheme: ['Composition scheme', 'With it, you charge no tax and issue bills of supply.'],
  fssai: ['FSSAI number', '14 digits. A food seller must show it.'],
  grievanceOfficer: ['Grievance officer', 'A name and a way to reach them. An online seller must show it.'],

  invoicePrefix: ['Invoice prefix', 'Up to 4 letters or digits.'],
  firstInvoiceNumber: ['First invoice number', 'Where a new prefix starts. Every 1 April starts again at 1.'],
  defaultGstPercent: ['Default GST rate (%)', 'For a product that has no rate of its own.'],
  largeInvoiceAbove: ['Large interstate invoices are above (₹)', 'GSTR-1 lists those one by one.'],

  tallySalesLedger: [
    'Sales ledger',
    'Each name must be exactly as in Tally. For a ledger per rate, write Sales {rate}%.',
  ],
  tallyCgstLedger: ['CGST ledger'],
  tallySgstLedger: ['SGST ledger'],
  tallyIgstLedger: ['IGST ledger'],
  tallyCustomersLedger: ['Customers’ ledger'],
  tallyCashLedger: ['Cash ledger'],
  tallyBankLedger: ['Bank ledger'],
  tallyGatewayLedger: ['Razorpay’s ledger'],
  tallySuspenseLedger: ['Suspense ledger', 'For money that is on no order.'],

  guestCheckout: [
    'Guest checkout',
    'An order that is paid online needs no sign-in. Its buyer gets a private link.',
  ],
  allowedEmailDomains: [
    'E-mail domains that may register',
    'Such as gmail.com, yahoo.in. If you leave it empty, any may.',
  ],
};
