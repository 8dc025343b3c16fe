import type { accountEn } from '../en/account';

export const account: Record<keyof typeof accountEn, string> = {
  'account.signIn': 'உள்நுழைக / பதிவு செய்க',
  'account.wishlist': 'விருப்பப் பட்டியல்',
  'account.myWishlist': 'என் விருப்பப் பட்டியல்',
  'account.title': 'என் கணக்கு',
  'account.logoutFailed':
    'கடையைத் தொடர்புகொள்ள முடியவில்லை. இருந்தாலும் இந்தச் சாதனத்திலிருந்து வெளியேறிவிட்டீர்கள்.',
  'signIn.denied': 'இந்தப் பக்கம் நிர்வாகிக்கு மட்டுமே.',
  'signIn.asAdmin': 'நிர்வாகியாக உள்நுழைக',

  'inbox.title': 'மாதிரி அஞ்சல் பெட்டி',
  'inbox.lead':
    'உண்மையான கடை அனுப்பியிருக்கும் SMS, மின்னஞ்சல்கள் இவை. புதியது முதலில் உள்ளது. இந்தப் பக்கத்தை யாரும் படிக்கலாம்.',
  'inbox.empty': 'இதுவரை எதுவும் அனுப்பப்படவில்லை',
  'inbox.sms': 'SMS: {to}',
  'inbox.whatsapp': 'வாட்ஸ்அப்: {to}',
  'inbox.mail': 'மின்னஞ்சல்: {to}',
  'inbox.open': 'இணைப்பைத் திறக்க',
};
