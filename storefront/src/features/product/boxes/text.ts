import { defineBilingualText } from '../../../text/define-text';

const en = {
  count: '{count} of {size} packs chosen',
  full: 'Your box is full',
  add: 'Put in {name}',
  takeOut: 'Take out {name}',
  keeps: 'Keeps {days} days',
  keepsOne: 'Keeps 1 day',
  contains: 'Contains: {allergens}',
  gone: 'This box is no longer on sale.',
};

const ta: typeof en = {
  count: '{size} இடங்களில் {count} நிரம்பியது',
  full: 'பெட்டி நிறைந்துவிட்டது',
  add: 'பெட்டியில் வை: {name}',
  takeOut: 'பெட்டியிலிருந்து எடு: {name}',
  keeps: '{days} நாட்கள் கெடாது',
  keepsOne: '1 நாள் கெடாது',
  contains: 'ஒவ்வாமை: {allergens}',
  gone: 'இந்தப் பெட்டி இப்போது விற்பனையில் இல்லை.',
};

export const boxText = defineBilingualText(en, ta);
