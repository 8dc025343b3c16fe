import { promisesOf } from '@porunai/domain/promises';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings';
import { POSITION } from './catalogue';
import type { Field, Screen } from './screen';

// The help is read as a message format, where braces are special, so it names them in words.
const PROMISES = `To quote a shop setting, write its name in curly brackets: ${Object.keys(promisesOf(DEFAULT_SETTINGS)).join(', ')}. A line that quotes an empty setting is left out.`;
const LINK: Field = ['imageLink', 'Or a picture’s address', 'Used only when no picture is chosen.'];

export const WINDOW_SCREENS: Record<string, Screen> = {
  'api::banner.banner': {
    title: 'title',
    rows: [
      [['title', 'Heading *']],
      [
        ['text', 'Text'],
        ['image', 'Picture *', 'Wider than tall. The words stand beside it, so it needs none.'],
      ],
      [
        ['buttonText', 'Button', 'Left empty, it says Shop Now.'],
        ['link', 'Button’s link', 'Such as /shop?category=Sweets'],
      ],
      [POSITION, ['active', 'Shown']],
    ],
    list: { columns: ['image', 'title', 'position'], sortBy: 'position' },
  },
  'api::testimonial.testimonial': {
    title: 'name',
    rows: [
      [
        ['name', 'Name *'],
        ['location', 'Location *'],
        ['rating', 'Rating *', 'From 1 to 5.'],
      ],
      [
        ['comment', 'Comment *', 'Only what a real customer said.'],
        ['image', 'Picture *'],
      ],
      [['product', 'Product', 'It then also shows under Reviews on that product’s page.'], LINK],
    ],
    list: { columns: ['image', 'name', 'location', 'rating', 'product'], sortBy: 'createdAt', order: 'DESC' },
  },
  'api::faq.faq': {
    title: 'question',
    rows: [[['question', 'Question *'], POSITION], [['answer', 'Answer *', PROMISES]]],
    list: { columns: ['question', 'position'], sortBy: 'position' },
  },
  'api::policy.policy': {
    title: 'title',
    rows: [
      [
        ['title', 'Title *'],
        ['slug', 'Web address'],
      ],
      [['body', 'Text *', PROMISES]],
    ],
    readOnly: ['slug'],
    list: { columns: ['title', 'slug', 'updatedAt'], sortBy: 'title' },
  },

  'api::about.about': {
    title: 'title',
    rows: [
      [
        ['title', 'Title *'],
        ['subtitle', 'Subtitle *'],
      ],
      [['description', 'Description *']],
      [['connectionToSouth', 'Our connection to the south']],
      [['commitment', 'Our commitment']],
      [['images', 'Pictures *']],
    ],
  },
  'about.connection': {
    title: 'title',
    rows: [[['title', 'Heading *']], [['description', 'Introduction *']], [['items', 'Items *']]],
  },
  'about.item': { title: 'name', rows: [[['name', 'Name *']], [['description', 'Description *']]] },
  'about.commitment': { title: 'title', rows: [[['title', 'Heading *']], [['description', 'Paragraphs *']]] },
  'about.paragraph': { title: 'text', rows: [[['text', 'Paragraph *']]] },
  'about.picture': {
    title: 'caption',
    rows: [
      [
        ['caption', 'Caption *'],
        ['alt', 'What it shows *', 'Read aloud to those who cannot see it.'],
      ],
      [['image', 'Picture'], LINK],
    ],
  },
};
