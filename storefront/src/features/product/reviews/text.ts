import { defineBilingualText } from '../../../text/define-text';

const en = {
  title: 'Buyers’ reviews',
  average: '{average} out of 5. Reviews: {total}',
  hidden: 'Hidden for abuse: {hidden}',
  buyer: 'Verified buyer',
  photo: 'The buyer’s photo',
  reply: 'Reply from {shop}',
  more: 'More reviews',
  testimonials: 'Chosen by the shop',
};

const ta: typeof en = {
  title: 'வாங்கியவர் கருத்து',
  average: '5க்கு {average}. கருத்துகள்: {total}',
  hidden: 'தகாதவை என மறைத்தவை: {hidden}',
  buyer: 'வாங்கியவர்',
  photo: 'வாங்கியவர் எடுத்த படம்',
  reply: '{shop} பதில்',
  more: 'மேலும் கருத்துகள்',
  testimonials: 'கடை தேர்ந்தெடுத்தவை',
};

export const reviewText = defineBilingualText(en, ta);
