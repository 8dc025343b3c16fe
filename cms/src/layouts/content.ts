import { placeholderValues } from '@porunai/domain/settings/placeholders';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import { withTamil, POSITION } from './catalogue';
import type { Field, Layout } from './layout';

// The help is read as a message format, where braces are special, so it names them in words.
const PLACEHOLDER_HELP = `To quote a shop setting, write its name in curly brackets: ${Object.keys(placeholderValues(DEFAULT_SETTINGS)).join(', ')}. A line that quotes an empty setting is left out.`;
const LINK: Field = ['imageLink', 'Or a picture’s address', 'Used only when no picture is chosen.'];

export const CONTENT_LAYOUTS: Record<string, Layout> = {
  'api::banner.banner': {
    title: 'title',
    rows: [
      withTamil('title', 'Heading *'),
      withTamil('text', 'Text'),
      withTamil('buttonText', 'Button', 'If you leave it empty, it says Shop Now.'),
      [
        [
          'image',
          'Picture *',
          'Wider than tall. The heading is shown beside it, so the picture needs no words.',
        ],
        ['link', 'Button’s link', 'Such as /shop?category=Sweets'],
      ],
      [POSITION, ['active', 'Shown']],
    ],
    list: { columns: ['image', 'title', 'position'], sortBy: 'position' },
  },
  'api::testimonial.testimonial': {
    title: 'name',
    rows: [
      withTamil('name', 'Name *'),
      withTamil('location', 'Location *'),
      withTamil('comment', 'Comment *', 'Only what a real customer said.'),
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
    rows: [
      withTamil('question', 'Question *'),
      withTamil('answer', 'Answer *', PLACEHOLDER_HELP),
      [POSITION],
    ],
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
  'api::redirect.redirect': {
    title: 'from',
    rows: [
      [['from', 'Old address *', 'Such as /pages/contact-us. You can paste the whole address.']],
      [['to', 'Leads to *', 'A page of this shop, such as /faqs, or the whole address of another site.']],
    ],
    list: { columns: ['from', 'to'], sortBy: 'from' },
  },
  'api::policy.policy': {
    title: 'title',
    rows: [
      [...withTamil('title', 'Title *'), ['slug', 'Web address']],
      ...withTamil('body', 'Text *', PLACEHOLDER_HELP).map((field) => [field]),
    ],
    readOnly: ['slug'],
    list: { columns: ['title', 'slug', 'updatedAt'], sortBy: 'title' },
  },

  'api::about.about': {
    title: 'title',
    rows: [
      withTamil('title', 'Title *'),
      withTamil('subtitle', 'Subtitle *'),
      withTamil('description', 'Description *'),
      [['connectionToSouth', 'Where we come from']],
      [['commitment', 'Our commitment']],
      [['images', 'Pictures *']],
    ],
  },
  'about.connection': {
    title: 'title',
    rows: [
      withTamil('title', 'Heading *'),
      withTamil('description', 'Introduction *'),
      [['items', 'Items *']],
    ],
  },
  'about.item': {
    title: 'name',
    rows: [withTamil('name', 'Name *'), withTamil('description', 'Description *')],
  },
  'about.commitment': {
    title: 'title',
    rows: [withTamil('title', 'Heading *'), [['description', 'Paragraphs *']]],
  },
  'about.paragraph': { title: 'text', rows: [withTamil('text', 'Paragraph *')] },
  'about.picture': {
    title: 'caption',
    rows: [
      withTamil('caption', 'Caption *'),
      withTamil('alt', 'What it shows *', 'Read aloud to those who cannot see it.'),
      [['image', 'Picture'], LINK],
    ],
  },
};
