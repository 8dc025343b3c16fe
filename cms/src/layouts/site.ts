import { withTamil } from './catalogue';
import type { Field, Layout } from './layout';

const SHOWN: Field = ['isShown', 'Shown'];
const SLUG_HELP =
  'If you leave it empty, it is made from the name. If you change it, the old address leads to the new.';
const BODY_HELP =
  'The buttons add headings, lists, links and pictures. For a table, copy its cells from a spreadsheet and paste them here. HTML is shown as plain text.';

/** The brand, the pages, the collections, the menus and the home page. */
export const SITE_LAYOUTS: Record<string, Layout> = {
  'api::brand.brand': {
    title: 'tagline',
    rows: [
      [
        [
          'logo',
          'Logo',
          'It is shown on a light background. A wide logo takes the place of the shop’s name.',
        ],
        ['icon', 'Icon', 'A square picture for the browser’s tab.'],
      ],
      withTamil('tagline', 'Tagline', 'A few words that say what you sell.'),
      withTamil('description', 'Description', 'For the footer, search engines and link previews.'),
      [
        ['theme', 'Theme', 'The admin can try each one first, under Look in the panel.'],
        ['primaryColor', 'Main colour', 'Such as #b03c0d. If you leave it empty, it is the theme’s.'],
      ],
    ],
  },
  'api::page.page': {
    title: 'title',
    rows: [
      withTamil('title', 'Title *'),
      ...withTamil('body', 'Text *', BODY_HELP).map((field) => [field]),
      [['slug', 'Web address', `The part after /pages/. ${SLUG_HELP}`], SHOWN],
    ],
    list: { columns: ['title', 'slug', 'updatedAt'], sortBy: 'title' },
  },
  'api::collection.collection': {
    title: 'name',
    rows: [
      withTamil('name', 'Name *'),
      withTamil('description', 'Description'),
      [
        ['image', 'Picture', 'Wider than tall.'],
        ['productOrder', 'Order of the products'],
      ],
      [['products', 'Chosen products', 'Drag them into the order that you want.']],
      [
        [
          'categories',
          'Rule: in these categories',
          'A rule adds each product that fits all that you fill in.',
        ],
        ['words', 'Rule: with one of these words', 'In its name or search words. Put commas between them.'],
      ],
      [
        ['priceFrom', 'Rule: lowest price (₹)', 'A product’s price is that of its cheapest pack.'],
        ['priceUnder', 'Rule: price under (₹)'],
        ['inDeal', 'Rule: only in a deal'],
      ],
      [['slug', 'Web address', `The part after /collections/. ${SLUG_HELP}`], SHOWN],
    ],
    list: { columns: ['image', 'name', 'slug'], sortBy: 'name' },
  },
  'api::announcement.announcement': {
    title: 'text',
    rows: [
      withTamil('text', 'Text *', 'It is shown in a bar at the top of every page.'),
      [['link', 'Leads to'], SHOWN],
      [
        ['startDate', 'Starts', 'By India’s time. If you leave it empty, it starts now.'],
        ['endDate', 'Ends', 'If you leave it empty, it stays until you turn it off.'],
      ],
    ],
    list: { columns: ['text', 'startDate', 'endDate'], sortBy: 'createdAt', order: 'DESC' },
  },

  'api::menu.menu': {
    title: 'id',
    rows: [[['header', 'Header']], [['footer', 'Footer']]],
  },
  'menu.link': { title: 'label', rows: [withTamil('label', 'Words *'), [['link', 'Leads to *']]] },
  'menu.column': { title: 'heading', rows: [withTamil('heading', 'Heading *'), [['links', 'Links']]] },

  'api::home.home': {
    title: 'id',
    rows: [[['sections', 'Sections', 'Drag them into order. Open one to change its words or hide it.']]],
  },
  'home.standard': {
    title: 'part',
    rows: [
      [['part', 'What it shows *'], SHOWN],
      withTamil(
        'heading',
        'Heading',
        'If you leave it empty, it is the usual one. Banners use it only while there are none.',
      ),
      withTamil(
        'text',
        'Text',
        'A line beside the heading. Deal and About Us use it only while there is no deal, or no About Us.',
      ),
    ],
  },
  'home.promises': { title: 'id', rows: [[['items', 'Promises']], [SHOWN]] },
  'home.promise': {
    title: 'about',
    rows: [
      [['about', 'About *']],
      withTamil('heading', 'Heading'),
      withTamil('text', 'Text', 'If you leave it empty, both follow the shop’s settings.'),
    ],
  },
  'home.collection': {
    title: 'heading',
    rows: [
      [['collection', 'Collection *', 'Its first four products are shown.'], SHOWN],
      withTamil('heading', 'Heading', 'If you leave it empty, it is the collection’s name.'),
      withTamil('text', 'Text'),
    ],
  },
  'home.story': {
    title: 'heading',
    rows: [
      withTamil('heading', 'Heading *'),
      withTamil('text', 'Text'),
      [['image', 'Picture'], SHOWN],
      withTamil('buttonText', 'Button'),
      [['link', 'Leads to']],
    ],
  },
  'home.video': {
    title: 'heading',
    rows: [
      withTamil('heading', 'Heading *'),
      withTamil('text', 'Text'),
      [['videoId', 'YouTube link *'], SHOWN],
      [['image', 'Picture', 'It is shown until the shopper plays the video.']],
    ],
  },
};
