import { defineBilingualText } from './define-text';

const en = {
  'code.ask': 'Get the code on WhatsApp',
  'code.only': 'We will send a code on WhatsApp. New here? The same code opens your account.',
  'code.look': 'Look in WhatsApp.',
  'code.orSms': 'If it cannot reach you there, we send it by SMS.',
  'code.demo': 'Demo inbox: the WhatsApp message you would have received',
  'news.agree': 'Get updates about this order from {shop} on WhatsApp',
  'news.hint': 'It goes to your own number. Reply STOP to end it.',
  'news.title': 'WhatsApp',
  'news.offer': '{shop} can send updates about this order to {phone} on WhatsApp.',
  'news.on': 'Updates about this order go to {phone} on WhatsApp.',
  'news.start': 'Get updates on WhatsApp',
  'news.stop': 'Stop WhatsApp updates',
};

const ta: typeof en = {
  'code.ask': 'வாட்ஸ்அப்பில் OTP பெறுக',
  'code.only': 'வாட்ஸ்அப்பில் OTP அனுப்புவோம். புதியவரா? அதே OTP உங்கள் கணக்கையும் தொடங்கிவிடும்.',
  'code.look': 'வாட்ஸ்அப்பில் பாருங்கள்.',
  'code.orSms': 'அங்கே அனுப்ப முடியாவிட்டால் SMS மூலம் அனுப்புவோம்.',
  'code.demo': 'மாதிரிக் கடை: உங்களுக்கு வந்திருக்க வேண்டிய வாட்ஸ்அப் செய்தி',
  'news.agree': '{shop} அனுப்பும் இந்த ஆர்டரின் தகவல்களை வாட்ஸ்அப்பில் பெறுகிறேன்',
  'news.hint': 'உங்கள் சொந்த எண்ணுக்கு வரும். நிறுத்த STOP என்று பதில் அனுப்புங்கள்.',
  'news.title': 'வாட்ஸ்அப்',
  'news.offer': 'இந்த ஆர்டரின் தகவல்களை {phone} என்ற எண்ணுக்கு {shop} வாட்ஸ்அப்பில் அனுப்பலாம்.',
  'news.on': 'இந்த ஆர்டரின் தகவல்கள் {phone} என்ற எண்ணுக்கு வாட்ஸ்அப்பில் வரும்.',
  'news.start': 'வாட்ஸ்அப்பில் தகவல் பெறுக',
  'news.stop': 'வாட்ஸ்அப் தகவல்களை நிறுத்துக',
};

export const whatsAppText = defineBilingualText(en, ta);
