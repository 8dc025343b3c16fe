import { defineBilingualText } from './define-text';

const en = {
  count: '{count} recipients',
  one: '1 recipient',
  parcels: 'Parcels',
  search: 'Find a name, phone or tracking number',
  none: 'No parcel matches.',
  more: 'Show more ({count} left)',
  download: 'Download the list',
  pending: 'To be sent',
  erased: 'Details erased',
  fee: 'Delivery {amount}',
  later: 'Leaves on {day}, so that it arrives fresh.',
  arrives: 'Should arrive {days}',
  title: 'Address {number}',
  each: 'Each address gets its own parcel and note, and pays its own delivery fee. Nobody sees the others, or any price.',
  packs: 'What goes in this parcel',
  noPacks: 'Choose at least one pack for this parcel.',
  add: 'Add another address',
  remove: 'Remove address {number}',
  most: 'For more than {count} addresses, please contact us.',
  single: 'Send to one address',
  duplicate: 'This looks the same as address {number}. Both will get a parcel.',
};

const ta: typeof en = {
  count: '{count} பெறுநர்கள்',
  one: '1 பெறுநர்',
  parcels: 'பார்சல்கள்',
  search: 'பெயர், கைபேசி அல்லது டிராக்கிங் எண்ணைத் தேடுக',
  none: 'எந்தப் பார்சலும் பொருந்தவில்லை.',
  more: 'மேலும் காட்டுக (இன்னும் {count})',
  download: 'பட்டியலைப் பதிவிறக்குக',
  pending: 'அனுப்ப வேண்டும்',
  erased: 'விவரங்கள் அழிக்கப்பட்டன',
  fee: 'டெலிவரி {amount}',
  later: 'கெடாமல் சேர்வதற்காக {day} அன்று அனுப்பப்படும்.',
  arrives: '{days} வந்து சேரலாம்',
  title: 'முகவரி {number}',
  each: 'ஒவ்வொரு முகவரிக்கும் தனிப் பார்சல், தனிக் குறிப்பு, தனி டெலிவரிக் கட்டணம் உண்டு. மற்றவர்களின் விவரமோ விலையோ யாருக்கும் தெரியாது.',
  packs: 'இந்தப் பார்சலில் அனுப்புபவை',
  noPacks: 'இந்தப் பார்சலுக்குக் குறைந்தது ஒரு பாக்கெட்டைத் தேர்ந்தெடுங்கள்.',
  add: 'இன்னொரு முகவரியைச் சேர்க்க',
  remove: 'முகவரி {number} நீக்குக',
  most: '{count} முகவரிகளுக்கு மேல் அனுப்ப எங்களைத் தொடர்புகொள்ளுங்கள்.',
  single: 'ஒரே முகவரிக்கு அனுப்புக',
  duplicate: 'இது முகவரி {number} போலவே உள்ளது. இரண்டுக்கும் பார்சல் அனுப்பப்படும்.',
};

export const recipientsText = defineBilingualText(en, ta);

export function recipientsInWords(count: number): string {
  return recipientsText(count === 1 ? 'one' : 'count', { count });
}
