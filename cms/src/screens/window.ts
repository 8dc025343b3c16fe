import { placeholderValues } from '@porunai/domain/settings/placeholders';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import { inBoth, POSITION } from './catalogue';
import type { Field, Screen } from './screen';

// The help is read as a message format, where braces are special, so it names them in words.
const PROMISES = `To quote a shop setting, write its name in curly brackets: ${Object.keys(placeholderValues(DEFAULT_SETTINGS)).join(', ')}. A line that quotes an empty setting is left out.`;
const LINK: Field = ['imageLink', 'Or a picture’s address', 'Used only when no picture is chosen.'];

export const WINDOW_SCREENS: Record<string, Screen> = {
  'api::banner.banner': {
    title: 'title',
    rows: [
      inBoth('title', 'Heading *'),
      inBoth('text', 'Text'),
      inBoth('buttonText', 'Button', 'Left empty, it says Shop Now.'),
      [
        ['image', 'Picture *', 'Wider than tall. The words stand beside it, so it needs none.'],
        ['link', 'Button’s link', 'Such as /shop?category=Sweets'],
      ],
      [POSITION, ['active', 'Shown']],
    ],
    list: { columns: ['image', 'title', 'position'], sortBy: 'position' },
  },
  'api::testimonial.testimonial': {
    title: 'name',
    rows: [
      inBoth('name', 'Name *'),
      inBoth('location', 'Location *'),
      inBoth('comment', 'Comment *', 'Only what a real customer said.'),
      [
        ['rating', 'Rating *', 'From 1 to 5.'],
        ['image', 'Picture *'],
      ],
      [['product', 'Product', 'It then also shows under Reviews on that product’s page.'], LINK],
    ],
    list: { columns: ['image', 'name', 'location', 'rating', 'product'], sortBy: 'createdAt', order: 'DESC' },
  },
  'api::faq.faq': {
    title: 'question',
    rows: [inBoth('question', 'Question *'), inBoth('answer', 'Answer *', PROMISES), [POSITION]],
    list: { columns: ['question', 'position'], sortBy: 'position' },
  },
  'api::synonym.synonym': {
    title: 'word',
    rows: [
      [['word', 'Word *', 'What shoppers type, in Tamil or English, such as “sweetmeat”.']],
      [
        [
          'sameAs',
          'Same as *',
          'Other names of the same thing, with commas between. Each finds the products that have another. Spellings and common foods are known already.',
        ],
      ],
    ],
    list: { columns: ['word', 'sameAs'], sortBy: 'word' },
  },
  'api::policy.policy': {
    title: 'title',
    rows: [
      [...inBoth('title', 'Title *'), ['slug', 'Web address']],
      ...inBoth('body', 'Text *', PROMISES).map((field) => [field]),
    ],
    readOnly: ['slug'],
    list: { columns: ['title', 'slug', 'updatedAt'], sortBy: 'title' },
  },

  'api::about.about': {
    title: 'title',
    rows: [
      inBoth('title', 'Title *'),
      inBoth('subtitle', 'Subtitle *'),
      inBoth('description', 'Description *'),
      [['connectionToSouth', 'Our connection to the south']],
      [['commitment', 'Our commitment']],
      [['images', 'Pictures *']],
    ],
  },
  'about.connection': {
    title: 'title',
    rows: [inBoth('title', 'Heading *'), inBoth('description', 'Introduction *'), [['items', 'Items *']]],
  },
  'about.item': { title: 'name', rows: [inBoth('name', 'Name *'), inBoth('description', 'Description *')] },
  'about.commitment': {
    title: 'title',
    rows: [inBoth('title', 'Heading *'), [['description', 'Paragraphs *']]],
  },
  'about.paragraph': { title: 'text', rows: [inBoth('text', 'Paragraph *')] },
  'about.picture': {
    title: 'caption',
    rows: [
      inBoth('caption', 'Caption *'),
      inBoth('alt', 'What it shows *', 'Read aloud to those who cannot see it.'),
      [['image', 'Picture'], LINK],
    ],
  },
};
