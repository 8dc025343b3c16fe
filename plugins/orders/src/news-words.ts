/** What a buyer is told. A headline follows the order's number, and fits an SMS template's 30 characters. */
const en = {
  subject: 'Your {shop} order {number} {headline}',
  contents: 'You ordered:',
  line: '{quantity} × {name}',

  confirmed: 'is confirmed',
  paid: 'is paid',
  waiting: 'is waiting for payment',
  shipped: 'has been shipped',
  shippedAs: 'is shipped: {number}',
  delivered: 'has been delivered',
  reopened: 'is no longer cancelled',
  cancelled: 'has been cancelled',
  expired: 'was not paid in time',
  refundComing: 'has a refund on its way',
  refunded: 'has a refund paid',
  settled: 'is settled',
  toCheck: 'needs its payment checked',

  'detail.received': 'We have received {total}. Thank you.',
  'detail.cash': 'Please pay {total} in cash on delivery.',
  'detail.held': 'We keep your items until {time}. Pay {total} here:',
  'detail.tracking': 'The tracking number is {number}.',
  'detail.courier': 'The courier is {courier}, and the tracking number is {number}.',
  'detail.track': 'Track it at {link} or see your order:',
  'detail.preparing': 'We are getting it ready.',
  'detail.unpaid': '{total} is still to be paid.',
  'detail.willRefund': 'We will refund {amount}.',
  'detail.expiredUpi': 'It is cancelled. If you did pay, give us the reference here:',
  'detail.expired': 'It is cancelled. If your payment still arrives, we will send the order or refund you.',
  'detail.late': 'Your payment of {total} came after the order was cancelled, so we will refund it.',
  'detail.second': 'Your payment of {total} was a second one, so we will refund it.',
  'detail.refunded': 'We have refunded {amount}. Your bank may take 5 to 7 days to show it.',
  'detail.kept': '{amount} of your payment is not being refunded. Please contact us with any question.',
  'detail.noPayment': 'We found no payment with reference {reference}. Please check it here:',
};

export type NewsKey = keyof typeof en;

const ta: Record<NewsKey, string> = {
  subject: 'உங்கள் {shop} ஆர்டர் {number} {headline}',
  contents: 'நீங்கள் ஆர்டர் செய்தவை:',
  line: '{quantity} × {name}',

  confirmed: 'உறுதியானது',
  paid: 'பணம் பெறப்பட்டது',
  waiting: 'பணத்துக்காகக் காத்திருக்கிறது',
  shipped: 'அனுப்பப்பட்டது',
  shippedAs: 'கிளம்பியது: {number}',
  delivered: 'வந்து சேர்ந்தது',
  reopened: 'மீண்டும் ஏற்கப்பட்டது',
  cancelled: 'ரத்து செய்யப்பட்டது',
  expired: 'பணம் வராததால் ரத்தானது',
  refundComing: 'பணம் திரும்ப வரும்',
  refunded: 'பணம் திருப்பித் தரப்பட்டது',
  settled: 'கணக்கு முடிந்தது',
  toCheck: 'பரிவர்த்தனையைச் சரிபாருங்கள்',

  'detail.received': '{total} பெற்றுக்கொண்டோம். நன்றி.',
  'detail.cash': 'பார்சல் வரும்போது {total} ரொக்கமாகக் கொடுங்கள்.',
  'detail.held': 'உங்கள் பொருட்களை {time} வரை எடுத்து வைத்திருப்போம். {total} இங்கே செலுத்துங்கள்:',
  'detail.tracking': 'டிராக்கிங் எண்: {number}.',
  'detail.courier': 'கூரியர்: {courier}. டிராக்கிங் எண்: {number}.',
  'detail.track': 'பார்சல் எங்கே என்று பார்க்க: {link} ஆர்டர் விவரத்துக்கு:',
  'detail.preparing': 'அதைத் தயார் செய்கிறோம்.',
  'detail.unpaid': '{total} இன்னும் செலுத்த வேண்டியுள்ளது.',
  'detail.willRefund': '{amount} திருப்பித் தருவோம்.',
  'detail.expiredUpi': 'நீங்கள் செலுத்தியிருந்தால், பரிவர்த்தனை எண்ணை இங்கே சொல்லுங்கள்:',
  'detail.expired': 'உங்கள் பணம் இனி வந்தால், ஆர்டரை அனுப்புவோம் அல்லது பணத்தைத் திருப்பித் தருவோம்.',
  'detail.late': 'நீங்கள் செலுத்திய {total} ஆர்டர் ரத்தான பிறகு வந்ததால், அதைத் திருப்பித் தருவோம்.',
  'detail.second': '{total} இரண்டாவது முறையாக வந்துள்ளதால், அதைத் திருப்பித் தருவோம்.',
  'detail.refunded':
    '{amount} திருப்பி அனுப்பிவிட்டோம். உங்கள் வங்கிக் கணக்கில் தெரிய 5 முதல் 7 நாட்கள் ஆகலாம்.',
  'detail.kept':
    'நீங்கள் செலுத்தியதில் {amount} திருப்பித் தரப்படாது. சந்தேகம் இருந்தால் எங்களைத் தொடர்புகொள்ளுங்கள்.',
  'detail.noPayment': '{reference} என்ற பரிவர்த்தனை எண்ணில் பணம் எதுவும் வரவில்லை. இங்கே சரிபாருங்கள்:',
};

export const NEWS_WORDS = { en, ta };
