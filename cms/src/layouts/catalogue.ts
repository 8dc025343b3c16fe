import type { Field, Layout } from './layout';

// A star marks what the shop's rules require. Strapi's own `required` would answer first, in its own words.

export const POSITION: Field = ['position', 'Position', 'Lower numbers come first.'];

/** A text and, beside it, the same in Tamil. That is never required: left empty, Tamil pages show the English. */
export function withTamil(name: string, label: string, help?: string): Field[] {
  return [
    [name, label, help],
    [`${name}Ta`, `${label.replace(/ \*$/, '')} in Tamil`],
  ];
}

const group: Layout = {
  title: 'name',
  rows: [
    withTamil('name', 'Name *'),
    [['image', 'Picture *', 'It is shown in a circle, so keep the subject in the middle.'], POSITION],
  ],
  list: { columns: ['image', 'name', 'nameTa', 'position'], sortBy: 'position' },
};

export const CATALOGUE_LAYOUTS: Record<string, Layout> = {
  'api::category.category': group,
  'api::district.district': group,

  'api::product.product': {
    title: 'name',
    rows: [
      withTamil('name', 'Name *'),
      withTamil(
        'subtitle',
        'Subtitle *',
        'A few words under the name, such as “Soft wheat halwa made with ghee”.',
      ),
      withTamil('description', 'Description *'),
      [['images', 'Pictures *', 'The first is shown in lists. Up to 10 MB each.']],
      [
        ['category', 'Category *'],
        ['district', 'District *', 'Where it comes from. Not needed if Shop Settings has districts off.'],
      ],
      [['packs', 'Packs, prices and stock *']],
      [
        ['onSale', 'On sale', 'Off hides it. It then needs only a name and a pack.'],
        ['isTrending', 'Trending', 'The home page shows four.'],
        ['ratingValue', 'Rating', 'The shop’s own, from 0 to 5.'],
      ],
      [
        ['diet', 'Veg or non-veg mark', 'Required by law for food.'],
        ['shelfLifeDays', 'Shelf life in days', 'Food is sold only where it arrives fresh.'],
        ['dailyKilos', 'Most kilos a day', 'When a day is full, orders get the next. Empty is no limit.'],
      ],
      [['zones', 'Delivered to', 'Untick where you don’t send it. Its shelf life may limit it further.']],
      withTamil('ingredients', 'Ingredients', 'The heaviest first.'),
      withTamil('allergens', 'Allergens', 'Such as wheat, milk, nuts.'),
      withTamil('howToUse', 'How to Use', 'How to serve it and keep it.'),
      withTamil('origin', 'Origin', 'If you leave it empty, it is the district, in India.'),
      [
        ['hsn', 'HSN code', 'For invoices: 4, 6 or 8 digits.'],
        ['gstPercent', 'GST rate (%)', 'Most goods are at 0, 5, 18 or 40. Confirm it with your accountant.'],
      ],
      [
        [
          'searchTerms',
          'Search terms',
          'Other names that should find it, with commas between. Spellings and Tamil script are understood without this.',
        ],
      ],
      [['faqs', 'Questions and answers']],
      [
        [
          'slug',
          'Web address',
          'The end of its link. If you leave it empty, it is made from the name. Old addresses keep working.',
        ],
      ],
    ],
    list: { columns: ['images', 'name', 'category', 'district', 'isTrending'], sortBy: 'name' },
  },
  'shop.pack': {
    title: 'title',
    rows: [
      [
        ['value', 'Size *'],
        ['unit', 'Unit *'],
        ['price', 'Price (₹) *', 'GST included.'],
      ],
      [
        ['mrp', 'MRP (₹)', 'As printed on the pack. It is shown crossed out when the price is lower.'],
        ['barcode', 'Barcode', 'Scan it, or type the digits under the bars.'],
      ],
      [['stock', 'In stock']],
      [['box', 'Gift box']],
      [
        ['madeToOrder', 'Made to order', 'It has no count and never sells out.'],
        ['maxQuantity', 'Most in one order', 'If you leave it empty, it is the shop’s own limit.'],
        [
          'shippingGrams',
          'Shipping weight (g)',
          'If you leave it empty, it is the pack’s size. Pieces weigh nothing unless you give a weight.',
        ],
      ],
      [
        ...withTamil('variant', 'Variant', 'Only if it comes in kinds, such as Plain and Spicy.'),
        ['sku', 'SKU', 'Given at the first save. It never changes.'],
      ],
    ],
    readOnly: ['sku'],
  },
  'shop.question': {
    title: 'question',
    rows: [withTamil('question', 'Question *'), withTamil('answer', 'Answer *')],
  },

  'api::coupon.coupon': {
    title: 'code',
    rows: [
      [
        ['code', 'Code *', 'What shoppers type, such as DEEPAVALI10. Capitals and spaces do not matter.'],
        ['active', 'Active', 'Off stops the coupon at once.'],
      ],
      [
        ['percent', 'Percentage off', 'Fill in only one of these three. A percentage is of the goods alone.'],
        ['amount', 'Amount off (₹)'],
        ['freeDelivery', 'Free delivery'],
      ],
      [
        ['minSubtotal', 'Minimum order (₹)', 'All the goods count, before the coupon.'],
        ['maxDiscount', 'Maximum discount (₹)'],
        ['addsToDeals', 'Adds to a deal’s price', 'When off, packs in a deal get nothing more off.'],
      ],
      [
        ['startDate', 'Starts', 'India time. If you leave it empty, it starts when you save.'],
        ['endDate', 'Ends', 'If you leave it empty, it works until you turn it off.'],
      ],
      [
        ['maxUses', 'Most uses in all', 'If you leave it empty, there is no limit.'],
        ['maxUsesPerCustomer', 'Uses per customer'],
        ['firstOrderOnly', 'First order only'],
      ],
      [['appliesTo', 'It is for']],
      [
        ['products', 'Chosen products'],
        ['collections', 'Chosen collections'],
      ],
    ],
    list: {
      columns: ['code', 'percent', 'amount', 'freeDelivery', 'endDate', 'active'],
      sortBy: 'createdAt',
      order: 'DESC',
    },
  },

  'api::deal.deal': {
    title: 'title',
    rows: [
      withTamil('title', 'Title'),
      withTamil('badgeText', 'Badge', 'A few words above the title.'),
      [
        ['discountPercentage', 'Discount (%) *', 'From 1 to 99.'],
        ['active', 'Active', 'Off stops the deal at once.'],
      ],
      [
        ['startDate', 'Starts', 'India time. If you leave it empty, it starts when you save.'],
        ['endDate', 'Ends *', 'India time.'],
      ],
      [['items', 'Packs in the deal *']],
      [['videoId', 'YouTube video', 'Paste its link. It plays beside the deal’s packs.']],
    ],
    list: {
      columns: ['title', 'discountPercentage', 'startDate', 'endDate'],
      sortBy: 'endDate',
      order: 'DESC',
    },
  },
  'shop.deal-item': {
    title: 'title',
    rows: [
      [
        ['sku', 'Pack *'],
        ['discountedPrice', 'Deal price (₹)'],
      ],
      withTamil('description', 'Description', 'If you leave it empty, it is the product’s.'),
      [['image', 'Picture', 'If you leave it empty, it is the product’s.']],
    ],
  },
};
