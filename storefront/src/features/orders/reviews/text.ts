import { defineBilingualText } from '../../../text/define-text';

const en = {
  title: 'How was it?',
  write: 'Write a review',
  writeOf: 'Write a review: {name}',
  stars: 'Your rating',
  noStars: 'Choose how many stars',
  comment: 'Your words (optional)',
  commentHint: 'Anyone can read this. Do not write a phone number or an address.',
  photo: 'Add a photo (optional)',
  photoHint: 'Up to {limit} MB. We remove the location from it.',
  photoTooLarge: 'Choose a photo of up to {limit} MB',
  removePhoto: 'Remove the photo',
  shownAs: 'Your review is shown with the name {name}. You cannot change it afterwards.',
  shownNameless: 'Your review is shown with no name. You cannot change it afterwards.',
  send: 'Post review',
  sending: 'Posting…',
  thanks: 'Thank you for your review.',
  earlier: 'You have already reviewed this product.',
  hidden: 'The shop has hidden this review as abuse. Contact us if this is a mistake.',
  reply: 'The shop’s reply:',
};

const ta: typeof en = {
  title: 'எப்படி இருந்தது?',
  write: 'கருத்து எழுதுக',
  writeOf: 'கருத்து எழுதுக: {name}',
  stars: 'உங்கள் மதிப்பீடு',
  noStars: 'எத்தனை நட்சத்திரம் என்று தேர்ந்தெடுங்கள்',
  comment: 'உங்கள் கருத்து (விரும்பினால்)',
  commentHint: 'இதை யாரும் படிக்கலாம். கைபேசி எண்ணையோ முகவரியையோ எழுதாதீர்கள்.',
  photo: 'படம் சேர்க்க (விரும்பினால்)',
  photoHint: '{limit} MB வரை. படத்தில் உள்ள இருப்பிட விவரத்தை நீக்கிவிடுவோம்.',
  photoTooLarge: '{limit} MB வரை உள்ள படத்தைத் தேர்ந்தெடுங்கள்',
  removePhoto: 'படத்தை நீக்குக',
  shownAs: 'உங்கள் கருத்து {name} என்ற பெயரில் காட்டப்படும். பிறகு அதை மாற்ற முடியாது.',
  shownNameless: 'உங்கள் கருத்து பெயர் இல்லாமல் காட்டப்படும். பிறகு அதை மாற்ற முடியாது.',
  send: 'கருத்தைப் பதிவிடுக',
  sending: 'பதிவாகிறது…',
  thanks: 'உங்கள் கருத்துக்கு நன்றி.',
  earlier: 'இந்தப் பொருளுக்கு ஏற்கெனவே கருத்து எழுதிவிட்டீர்கள்.',
  hidden: 'தகாதது என்று இந்தக் கருத்தைக் கடை மறைத்துள்ளது. இது தவறு என்றால் எங்களைத் தொடர்புகொள்ளுங்கள்.',
  reply: 'கடையின் பதில்:',
};

export const writingText = defineBilingualText(en, ta);
