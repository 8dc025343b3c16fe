import { address } from '@porunai/domain/delivery/address';
import { contract } from '@porunai/domain/api/contract';
import { check } from '@porunai/domain/validation/fields';
import { filledTestPayment, testPaymentForm } from '@porunai/domain/validation/payment-fields';
import { mobileNumber } from '@porunai/domain/identity/phone';
import { STATES, TAMIL_NADU_DISTRICTS } from '@porunai/domain/delivery/places';
import { formatMessage } from '@porunai/domain/i18n/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const typed = {
  name: 'A',
  phone: '9000000001',
  street: 'B',
  district: 'Madurai',
  state: 'Tamil Nadu',
  postalCode: '625001',
};

test('a mobile number is the same however it is typed or pasted', () => {
  const prefixes = fc.constantFrom(
    '',
    '0',
    '91',
    '+91',
    '+91 ',
    '0091',
    '+91-',
    '(+91) ',
    '\u202a+91\u00a0',
    '+91 0',
  );
  fc.assert(
    fc.property(
      fc.stringMatching(/^[6-9]\d{9}$/),
      prefixes,
      fc.constantFrom('', ' ', '-', '–'),
      (digits, prefix, gap) => {
        expect(mobileNumber(prefix + digits.slice(0, 5) + gap + digits.slice(5))).toBe(`+91${digits}`);
      },
    ),
  );
});

test('a ten-digit number that starts with 91 keeps all its digits', () => {
  expect(mobileNumber('9198765432')).toBe('+919198765432');
});

test.each(['', '98765', '5876543210', '98765432101', '+449876543210', '+9198765432', '98765abc43210'])(
  '%j is no mobile number',
  (text) => {
    expect(mobileNumber(text)).toBeNull();
  },
);

test('there are 36 states and union territories, and 38 districts', () => {
  expect([STATES.length, TAMIL_NADU_DISTRICTS.length]).toEqual([36, 38]);
});

test('an address is tidied, and its other spellings are understood', () => {
  const sent = {
    name: ' கோமதி\u0000 ',
    phone: '090000 00001',
    email: ' A@Example.com',
    address: '1 Beach Road\r\nPort',
    city: 'tuticorin',
    state: 'TAMILNADU',
    zip: 628001,
  };
  expect(check(address, sent).value).toEqual({
    name: 'கோமதி',
    phone: '+919000000001',
    email: 'a@example.com',
    street: '1 Beach Road Port',
    district: 'Thoothukudi',
    state: 'Tamil Nadu',
    postalCode: '628001',
  });
});

test.each([
  [{ name: ' ' }, 'name', 'Name is required'],
  [{ name: 'x'.repeat(101) }, 'name', 'This is too long'],
  [{ phone: '12345' }, 'phone', '10 digit number starting with 6-9 required'],
  [{ email: 'nobody' }, 'email', 'Valid email required'],
  [{ postalCode: '6250' }, 'postalCode', '6 digit PIN required'],
  [{ district: '' }, 'district', 'District is required'],
  [{ state: 'Atlantis' }, 'state', 'Choose a state or union territory of India'],
])('an address with %j is faulted at %s', (change, field, sentence) => {
  const { errors } = check(address, { ...typed, ...change });
  expect(Object.entries(errors).map(([name, key]) => [name, formatMessage(key)])).toEqual([
    [field, sentence],
  ]);
});

test('of a card, only the last four digits are sent', () => {
  const card = {
    paymentMethod: 'card',
    cardName: 'A',
    cardNumber: '4111 1111 1111 1234',
    expMonth: '07',
    expYear: '2030',
    cvv: '123',
  };
  expect(check(filledTestPayment, card).value.paymentDetails).toEqual({ cardLast4: '1234' });
  const wrong = { ...card, cardName: '', cardNumber: '4111', expMonth: '13', expYear: '30', cvv: '12' };
  expect(Object.keys(check(testPaymentForm, wrong).errors)).toEqual([
    'cardName',
    'cardNumber',
    'expMonth',
    'expYear',
    'cvv',
  ]);
});

test.each(['name', '@bank', 'name@'])('%j is no UPI id', (upiId) => {
  expect(check(testPaymentForm, { paymentMethod: 'upi', upiId }).errors).toEqual({ upiId: 'payment.upiId' });
});

test('no JSON makes a schema of the contract throw', () => {
  const names = [
    'items',
    'shippingAddress',
    'phone',
    'otp',
    'email',
    'password',
    'price',
    'page',
    'deliveryFees',
    'change',
  ];
  const body = fc.dictionary(fc.constantFrom(...names), fc.jsonValue());
  fc.assert(
    fc.property(body, (sent) => {
      for (const call of Object.values(contract)) expect(check(call.input, sent).ok).toBeTypeOf('boolean');
    }),
  );
});

test('a value that looks like a placeholder stays text', () => {
  expect(formatMessage('items.overLimit', { name: '{limit} $&', limit: 5 })).toBe(
    'You can order at most 5 of {limit} $&.',
  );
});
