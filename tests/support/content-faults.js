// One table of broken content, with what the shop says to each. The API and the CMS are both held to it.

const REQUIRED = 'Please fill all required fields: Name, Subtitle, Description, Category, District.';
const UNFILLED = 'Please fill all weight fields for variant 1, weight option 2.';
const PRICE = 'Price must be greater than 0 and at most ₹10,00,000, with at most two decimals.';
const VALUE = 'Weight value must be greater than 0, and at most 1,00,000.';
const QUANTITY = 'Quantity must be a whole number, 0 or more, and at most 10,00,000.';

export const PRODUCT_FAULTS = [
  ...['name', 'subtitle', 'description'].map((field) => [{ [field]: ' ' }, REQUIRED]),
  ...['category', 'district'].map((field) => [{ [field]: null }, REQUIRED]),
  [{ images: [] }, 'At least one image is required'],
  [{ ratingValue: 5.5 }, 'Rating value must be a number between 0 and 5.'],
  [{ ratingValue: -1 }, 'Rating value must be a number between 0 and 5.'],
  [{ slug: 'trending' }, 'The shop cannot use this address. Please choose another, in English letters.'],
  [{ slug: '..' }, 'The shop cannot use this address. Please choose another, in English letters.'],
  [{ slug: 'Seedai' }, 'This address leads to Seedai. Please choose another.'],
  [{ hsn: '123' }, 'An HSN code has 4, 6 or 8 digits.'],
  [
    { gstPercent: 17 },
    'The GST rate must be one that the GST portal takes: 0, 0.1, 0.25, 1, 1.5, 3, 5, 6, 7.5, 12, 18, 28, 40.',
  ],
  [{ shelfLifeDays: 0 }, 'Shelf life must be a whole number of days, from 1 to 3650.'],
  [{ subtitle: 'x'.repeat(201) }, 'subtitle must be at most 200 characters'],
];

const LIMIT = 'The most in one order must be a whole number from 1 to 1000.';

/** A change to a sound second pack, the field that it faults, and the sentence. */
export const PACK_FAULTS = [
  ...['value', 'unit', 'price'].map((field) => [{ [field]: null }, field, UNFILLED]),
  ...[0, -5, 10.005, 1e12].map((price) => [{ price }, 'price', PRICE]),
  ...[0, -1, 1e21].map((value) => [{ value }, 'value', VALUE]),
  ...[-1, 1.5, 'many', 1e7].map((quantity) => [{ quantity }, 'quantity', QUANTITY]),
  [{ shippingGrams: -1 }, 'shippingGrams', 'The shipping weight must be from 0 to 1,00,000 grams.'],
  ...[0, 2.5, 1001].map((maxQuantity) => [{ maxQuantity }, 'maxQuantity', LIMIT]),
  [{ value: 1.5, unit: 'pcs' }, 'value', 'A number of pieces must be whole.'],
  [{ value: 1000, unit: 'g' }, 'value', 'This product already has a 1000g pack.'],
];
