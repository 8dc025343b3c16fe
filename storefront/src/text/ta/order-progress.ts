import type { orderProgressEn } from '../en/order-progress';

export const orderProgress: Record<keyof typeof orderProgressEn, string> = {
  'badge.unpaid': 'செலுத்த வேண்டும்',
  'badge.checking': 'சரிபார்க்கிறோம்',
  'badge.preparing': 'தயாராகிறது',
  'badge.partlySent': 'பகுதி அனுப்பப்பட்டது',

  'stage.unpaid': 'நீங்கள் {amount} செலுத்தக் காத்திருக்கிறோம்.',
  'stage.checking': 'உங்கள் பணம் வந்ததா என்று சரிபார்க்கிறோம். மீண்டும் செலுத்த வேண்டாம்.',
  'stage.preparing': 'ஆர்டரைத் தயார் செய்கிறோம்.',
  'stage.partlySent': 'ஒரு பகுதியை அனுப்பிவிட்டோம். மீதி பிறகு வரும்.',
  'stage.shipped': 'உங்களிடம் வந்துகொண்டிருக்கிறது.',
  'stage.ready': 'கடைக்கு வந்து பெற்றுக்கொள்ளலாம்.',
  'stage.delivered': 'உங்களிடம் சேர்த்துவிட்டோம்.',
  'stage.collected': 'கடையில் பெற்றுக்கொள்ளப்பட்டது.',
  'stage.partlyReady': 'ஒரு பகுதி வாங்கிக்கொள்ளத் தயார். மீதி பிறகு தயாராகும்.',
  'stage.partlyFailed': 'இந்த ஆர்டரின் ஒரு பார்சல் உங்களிடம் வந்து சேரவில்லை.',
  'stage.failed': 'பார்சல் உங்களிடம் வந்து சேரவில்லை.',
  'stage.expired': 'நேரத்தில் பணம் வராததால் ஆர்டர் ரத்தானது.',
  'stage.cancelled': 'ஆர்டர் ரத்து செய்யப்பட்டது.',

  'money.paid': 'பணம் வந்துவிட்டது.',
  'money.partPaid': 'ஒரு பகுதிப் பணம் வந்துவிட்டது.',
  'money.checking': 'உங்கள் பணம் வந்ததா என்று சரிபார்க்கிறோம்.',
  'money.onDelivery': 'பார்சல் வரும்போது {amount} ரொக்கமாகக் கொடுங்கள்.',
  'money.onCollection': 'பெற்றுக்கொள்ளும்போது {amount} செலுத்துங்கள்.',
  'money.dueBy': '{day} தேதிக்குள் {amount} செலுத்துங்கள்.',
  'money.due': 'இன்னும் {amount} செலுத்த வேண்டும்.',
  'money.toRefund': '{amount} திருப்பித் தருவோம்.',
  'money.refunded': '{amount} திருப்பித் தந்துவிட்டோம்.',
};
