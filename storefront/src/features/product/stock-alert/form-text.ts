import { defineBilingualText } from '../../../text/define-text';

const en = {
  title: 'Tell me when it is back',
  pack: 'Sold-out pack',
  email: 'Your email',
  promise: 'We send one message when {pack} is back, and nothing else.',
  promiseTo: 'We send one message to {to} when {pack} is back, and nothing else.',
  ask: 'Tell me',
  waiting: 'We will write once when {pack} is back, to the address that was typed on this device.',
  waitingAt: 'We will tell you once at {to}, when {pack} is back.',
  withdraw: 'Do not tell me',
};

const ta: typeof en = {
  title: 'மீண்டும் வந்ததும் சொல்லுங்கள்',
  pack: 'தீர்ந்துபோன அளவு',
  email: 'உங்கள் மின்னஞ்சல்',
  promise: '{pack} மீண்டும் வந்ததும் ஒரே ஒரு செய்தி அனுப்புவோம். வேறு எதுவும் அனுப்ப மாட்டோம்.',
  promiseTo: '{pack} மீண்டும் வந்ததும் {to} க்கு ஒரே ஒரு செய்தி அனுப்புவோம். வேறு எதுவும் அனுப்ப மாட்டோம்.',
  ask: 'எனக்குச் சொல்லுங்கள்',
  waiting: '{pack} மீண்டும் வந்ததும், இந்தச் சாதனத்தில் தந்த முகவரிக்கு ஒரு முறை தெரிவிப்போம்.',
  waitingAt: '{pack} மீண்டும் வந்ததும் {to} க்கு ஒரு முறை தெரிவிப்போம்.',
  withdraw: 'சொல்ல வேண்டாம்',
};

export const formText = defineBilingualText(en, ta);
