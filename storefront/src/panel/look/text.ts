import { defineText } from '../../text/define-text';

export const lookText = defineText({
  title: 'Look',
  names: 'Name and words',
  tagline: 'Tagline',
  'tagline.hint': 'A few words that say what you sell.',
  taglineTa: 'Tagline in Tamil',
  description: 'Description',
  'description.hint': 'For the footer, search engines and link previews.',
  descriptionTa: 'Description in Tamil',

  style: 'Theme and colour',
  theme: 'Theme',
  'theme.classic': 'Classic',
  'theme.modern': 'Modern',
  'theme.festive': 'Festive',
  color: 'Main colour',
  'color.pick': 'Pick the main colour',
  'color.hint':
    'If you leave it empty, it is the theme’s. Text gets a shade of it that is dark enough to read.',

  pictures: 'Logo and icon',
  'logo.choose': 'Choose a logo',
  'logo.remove': 'Remove the logo',
  'logo.hint':
    'It is shown on a light background. A wide logo takes the place of the shop’s name. Cut off any empty border first.',
  'logo.shown': 'The logo',
  'icon.choose': 'Choose an icon',
  'icon.remove': 'Remove the icon',
  'icon.hint': 'A square picture for the browser’s tab. Without one, a square logo or a drawn sign is used.',
  'icon.shown': 'The icon',
  social: 'Social links',

  preview: 'Preview',
  'preview.hint': 'Shoppers see nothing of this until you save.',
  'preview.frame': 'The shop, as it will look',
  'preview.screen': 'Screen',
  'preview.phone': 'Phone',
  'preview.computer': 'Computer',
  'preview.language': 'Language',
  'preview.en': 'English',
  'preview.ta': 'Tamil',

  save: 'Save the look',
  saved: 'Saved. The shop has this look now, and so will new invoices.',
  unsaved: 'Your changes are not saved. Leave anyway?',
});
