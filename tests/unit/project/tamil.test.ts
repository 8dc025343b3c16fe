import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FAQS } from '../../../cms/src/starter/faqs';
import { POLICY_PAGES } from '../../../cms/src/starter/policies';
import { TAMIL_POLICY_PAGES } from '../../../cms/src/starter/policies-tamil';
import { languageAt, pathIn } from '../../../domain/src/i18n/locale';
import { STATES, TAMIL_NADU_DISTRICTS } from '../../../domain/src/delivery/places';
import { englishMessages } from '../../../domain/src/i18n/messages';
import { tamilDates } from '../../../domain/src/i18n/tamil/dates';
import { tamilPlaces } from '../../../domain/src/i18n/tamil/places';
import { tamilMessages } from '../../../domain/src/i18n/tamil/messages';
import { inTamil, keepTamil } from '../../../domain/src/i18n/tamil/content-fields';
import { BUYER_TEMPLATES } from '../../../plugins/orders/src/notifications/buyer-templates';
import { en } from '../../../storefront/src/text/en';
import { buyingEn } from '../../../storefront/src/text/en/buying';
import { orderProgressEn } from '../../../storefront/src/text/en/order-progress';
import { paymentEn } from '../../../storefront/src/text/en/payment';
import { signInEn } from '../../../storefront/src/text/en/sign-in';
import browsing from '../../../storefront/src/text/ta/browsing';
import buying from '../../../storefront/src/text/ta/buying';

const loaded = new Map([...browsing.words, ...buying.words]);
const against = (catalogue, english) =>
  Object.entries(english).map(([key, text]) => [key, text, loaded.get(`${catalogue}:${key}`)]);

const PAIRS = [
  ...against('shop', { ...en, ...buyingEn }),
  ...against('selling', orderProgressEn),
  ...against('signIn', signInEn),
  ...against('payment', paymentEn),
  ...Object.entries(tamilMessages).map(([key, text]) => [key, englishMessages[key], text]),
  ...Object.entries(BUYER_TEMPLATES.en).map(([key, text]) => [key, text, BUYER_TEMPLATES.ta[key]]),
  ...FAQS.map(({ question, answer, answerTa }) => [question, answer, answerTa]),
  ...Object.entries(POLICY_PAGES).flatMap(([slug, { body }]) =>
    body.flat().map((text, index) => [slug, text, TAMIL_POLICY_PAGES[slug].body.flat()[index]]),
  ),
];

test('every Tamil text has the placeholders of its English', () => {
  const placesIn = (text) => String(text.match(/\{\w+\}/g)?.sort());
  expect(PAIRS.length).toBeGreaterThan(700);
  expect(PAIRS.filter(([, english, tamil]) => !tamil || placesIn(english) !== placesIn(tamil))).toEqual([]);
});

test('no English word is left in Tamil, but for names and codes', () => {
  const ALLOWED = /\{\w+\}|[A-Z]{2,}|Gmail|Google|re(?=CAPTCHA)|Razorpay|RuPay|Mastercard|English|name@bank/g;
  // These quote the API's own field names, or what a UPI app shows.
  const QUOTING = ['items.pack', 'wishlist.product', 'order.keyTooLong', 'order.status', 'upi.hint'];
  const withEnglish = PAIRS.filter(([, , tamil]) => /[a-z]/i.test(tamil.replace(ALLOWED, '')));
  expect(withEnglish.map(([key]) => key).sort()).toEqual(QUOTING.sort());
});

test('every state and district has a Tamil name', () => {
  expect(Object.keys(tamilPlaces).sort()).toEqual([...STATES, ...TAMIL_NADU_DISTRICTS].sort());
});

test.each([
  ['/', '/ta'],
  ['/?a=1', '/ta?a=1'],
  ['/#deals', '/ta#deals'],
  ['/shop?q=/ta/', '/ta/shop?q=/ta/'],
  ['/tamarind', '/ta/tamarind'],
])('an address has a twin in the other language: %s', (english, tamil) => {
  expect([pathIn('ta', english), pathIn('ta', tamil), pathIn('en', tamil)]).toEqual([tamil, tamil, english]);
  expect([languageAt(english), languageAt(tamil)]).toEqual(['en', 'ta']);
});

test('a switch of language never leaves the shop', () => {
  const path = fc
    .array(fc.constantFrom('/', '\\', 'ta', 'TA', 'example.com', '?', '#', '@'))
    .map((parts) => `/${parts.join('')}`);
  fc.assert(
    fc.property(path, fc.constantFrom('en', 'ta'), (from, language) => {
      expect(new URL(pathIn(language, from), 'https://shop.test').host).toBe('shop.test');
    }),
    { seed: 8 },
  );
});

test.each([
  ['2026-12-31T18:30:00Z', '1 ஜனவரி 2027, இரவு 12:00'],
  ['2026-05-04T03:35:00Z', '4 மே 2026, காலை 9:05'],
  ['2026-12-25T06:30:00Z', '25 டிசம்பர் 2026, மதியம் 12:00'],
  ['2026-12-25T12:29:00Z', '25 டிசம்பர் 2026, மாலை 5:59'],
])('a Tamil time is India’s, and names the part of the day: %s', (iso, text) => {
  expect(tamilDates.time(iso)).toBe(text);
});

test('each text falls back to English by itself', () => {
  const rows = [
    { name: 'Hot', nameTa: 'காரம்' },
    { name: 'Mild', nameTa: ' ' },
    { name: 'Plain', nameTa: null },
  ];
  expect(inTamil({ rows }).rows.map(({ name }) => name)).toEqual(['காரம்', 'Mild', 'Plain']);
});

test('a row that is sent back keeps its Tamil, unless its English changed or its Tamil was cleared', () => {
  const before = ['a', 'b', 'c'].map((text) => ({ text, textTa: `${text}அ` }));
  const sent = [{ text: 'c' }, { text: 'changed' }, { text: 'a', textTa: null }];
  keepTamil(sent, before);
  expect(sent).toEqual([{ text: 'c', textTa: 'cஅ' }, { text: 'changed' }, { text: 'a', textTa: null }]);
});
