import type { orderOptionsEn } from '../en/order-options';

export const orderOptions: Record<keyof typeof orderOptionsEn, string> = {
  'gift.tick': 'இது ஒரு பரிசு',
  'gift.tickHint': 'பார்சல் சீட்டில் விலை இருக்காது. தகவல்கள் உங்களுக்கே வரும்.',
  'gift.buyer': 'உங்கள் விவரம்',
  'gift.buyerName': 'உங்கள் பெயர்',
  'gift.buyerPhone': 'உங்கள் கைபேசி எண்',
  'gift.buyerEmail': 'உங்கள் மின்னஞ்சல் (விரும்பினால்)',
  'gift.address': 'பரிசு யாருக்கு?',
  'gift.name': 'பெறுபவர் பெயர்',
  'gift.phone': 'பெறுபவர் கைபேசி எண்',
  'gift.phoneHint': 'கூரியருக்காக.',
  'gift.note': 'வாழ்த்துச் செய்தி (விரும்பினால்)',
  'gift.noteLength': '{count} / {limit} எழுத்துகள்',
  'gift.title': 'பரிசு',
  'gift.from': 'அனுப்புபவர்: {name}',

  'business.fold': 'நிறுவனத்துக்காக வாங்குகிறீர்களா?',
  'business.gstin': 'GSTIN',
  'business.gstinHint': 'இது உங்கள் பில்லில் வரும்.',
  'business.name': 'நிறுவனத்தின் பெயர்',
  'business.nameHint': 'பதிவில் உள்ளபடி. எழுதாவிட்டால் பில்லில் உங்கள் பெயர் வரும்.',
  'business.address': 'பில்லுக்கான முகவரி',
  'business.addressHint': 'எழுதாவிட்டால் பில்லில் டெலிவரி முகவரி வரும்.',
  'business.title': 'பில் பெறுபவர்',
  'business.number': 'GSTIN {gstin}',

  'day.weekdays': 'ஞாயிறு திங்கள் செவ்வாய் புதன் வியாழன் வெள்ளி சனி',
  'day.leaves': '{day} அன்று அனுப்புவோம்',
  'day.ready': '{day} அன்று கடையில் பெறலாம்',
  'day.arrives': 'உத்தேச டெலிவரி: {days}',
  'day.later': 'வேறு நாளில் அனுப்ப',
  'day.label': 'அனுப்பும் நாள்',
  'day.soonest': '{day} (விரைவில்)',
  'day.moved': '{day} அன்று இனி அனுப்ப இயலாது. புதிய நாளைச் சரிபாருங்கள்.',

  weight:
    'டெலிவரிக் கட்டணம் {kilos} கிலோவுக்கு. முதல் கிலோவுக்கு மேல், ஒவ்வொரு கிலோவுக்கும் அதன் பகுதிக்கும் {fee}.',

  'channel.phone': 'தொலைபேசி ஆர்டர்',
  'channel.whatsapp': 'வாட்ஸ்அப் ஆர்டர்',
  'channel.counter': 'கடையில் செய்த ஆர்டர்',

  'collected.title': 'கடையில் பெற்றுக்கொள்ளுதல்',
  'collected.shipped': 'கடையில் தயார்',
  'collected.delivered': 'பெறப்பட்டது',
  'collected.estimate': 'உத்தேச நாள்:',
  'collected.cod': 'பெறும்போது ரொக்கம்',

  'parcel.returned': 'பார்சலைச் சேர்க்க முடியாமல், அது எங்களிடம் திரும்பி வந்துவிட்டது.',
  'parcel.refused': 'பார்சல் வாங்க மறுக்கப்பட்டதால், அது எங்களிடம் திரும்பி வந்துவிட்டது.',
  'parcel.lost': 'மன்னிக்கவும்: பார்சல் வழியில் தொலைந்துவிட்டது.',
  'parcel.undecided': 'அடுத்து என்ன என்று தெரிவிப்போம்.',
  'parcel.closed': 'இந்த ஆர்டர் ரத்தானது.',
  'parcel.again': 'முந்தைய பார்சல் வந்து சேராததால், கூடுதல் கட்டணம் இல்லாமல் மீண்டும் அனுப்புகிறோம்.',
  'parcel.failed': 'வந்து சேரவில்லை',
  'parcel.resent': 'மீண்டும் அனுப்புகிறோம்',
  'parts.title': 'பார்சல்கள்',
  'parts.parcel': 'பார்சல் {number}',
  'parts.cash': 'இதற்கு ரொக்கமாகக் கொடுக்க வேண்டியது: {amount}',
  'parts.toSend': 'இன்னும் வர வேண்டியவை',

  'link.title': 'உங்கள் ஆர்டர்',
  'link.bad': 'இந்த இணைப்பில் ஆர்டர் எதுவும் இல்லை',
  'link.badHint':
    'இணைப்பு முழுமையாக இருக்கிறதா, நாங்கள் கடைசியாக அனுப்பியதுதானா என்று பாருங்கள். அல்லது மீண்டும் அனுப்பச் சொல்லுங்கள்.',
  'link.ended': 'இந்த இணைப்பு காலாவதியாகிவிட்டது',
  'link.endedHint':
    'உங்கள் முகவரியைப் பாதுகாக்க, ஆர்டர் முடிந்த பிறகு 90 நாட்கள் மட்டுமே இணைப்பு வேலை செய்யும். புதிய இணைப்பை எங்களிடம் கேளுங்கள்.',
  'link.contact': 'தொடர்புகொள்ள',
};
