import { expect, test } from 'vitest';
import { address } from '../../../domain/src/delivery/address';
import { buyerContact } from '../../../domain/src/orders/extras';
import { check } from '../../../domain/src/validation/fields';
import { typedPhone, typedPin } from '../../../domain/src/validation/input-masks';
import { districtMeant, pinMismatch, resolveAddress } from '../../../plugins/kit/src/places/addresses';
import { placesOfPin } from '../../../plugins/kit/src/places/pins';

const TN = 'Tamil Nadu';
const HOME = {
  name: 'A',
  phone: '9000000001',
  street: '4 Cape Road',
  state: TN,
  district: 'Tirunelveli',
  postalCode: '627006',
};

test.each([
  ['600001', TN, 'Tirunelveli', 'PIN 600001 is in Chennai, not in Tirunelveli.'],
  ['628001', TN, 'Tirunelveli', 'is in Thoothukudi, not in Tirunelveli.'],
  ['625999', TN, 'Tirunelveli', 'is in Madurai, not in Tirunelveli.'],
  ['110001', TN, 'Chennai', 'PIN 110001 is in Delhi, not in Tamil Nadu.'],
  ['627006', 'Kerala', 'Kollam', 'is in Tamil Nadu, not in Kerala.'],
])('PIN %s is not in %s, %s', (pin, state, district, cause) => {
  expect(pinMismatch(pin, { state, district })).toContain(cause);
});

test.each([
  ['627811', TN, 'Tenkasi'],
  ['627811', TN, 'Tirunelveli'],
  ['603203', TN, 'Chennai'],
  ['605101', TN, 'Viluppuram'],
  ['627999', TN, 'Tirunelveli'],
  ['194101', 'Ladakh', 'Leh'],
  ['194101', 'Jammu and Kashmir', 'Leh'],
  ['673310', 'Puducherry', 'Mahe'],
  ['673310', 'Kerala', 'Kannur'],
  ['533464', 'Puducherry', 'Yanam'],
  ['900056', 'Delhi', '56 APO'],
])('PIN %s may be in %s, %s', (pin, state, district) => {
  expect(pinMismatch(pin, { state, district })).toBeUndefined();
});

test('no place that the table has for a PIN is refused', () => {
  const pins = Array.from({ length: 760_000 }, (_, at) => String(100_000 + at));
  const pairs = pins.flatMap((pin) => placesOfPin(pin).map((place) => [pin, place]));
  expect(pairs.length).toBeGreaterThan(19_000);
  expect(pairs.filter(([pin, place]) => pinMismatch(pin, place))).toEqual([]);
});

test.each([
  ['Nagercoil', '629001', 'Kanniyakumari'],
  ['nagercoil', null, 'Kanniyakumari'],
  ['நாகர்கோவில்', '629001', 'Kanniyakumari'],
  ['Sivakasi', '626123', 'Virudhunagar'],
  ['Ooty', null, 'Nilgiris'],
  ['Kovilpatti', '628501', 'Thoothukudi'],
  ['Kovilpatti', '621305', 'Tiruchirappalli'],
  ['Tirupathur', '630211', 'Sivaganga'],
  ['Tirupathur', '635601', 'Tirupathur'],
  ['Tirunelveli', '628001', 'Tirunelveli'],
  ['Tirunelveli District', '627002', 'Tirunelveli'],
  ['Sivakasi', '627006', 'Virudhunagar'],
  ['T Nagar', '600017', 'Chennai'],
  ['Atlantis', '627006', undefined],
])('%s with PIN %s is in %s', (town, pin, district) => {
  expect(districtMeant(town, pin)).toBe(district);
});

test('the town stays on the label, once', () => {
  const typed = { ...HOME, district: 'Nagercoil', postalCode: '629001' };
  const placed = { district: 'Kanniyakumari', street: '4 Cape Road, Nagercoil' };
  expect(resolveAddress(typed, 'address')).toMatchObject(placed);
  expect(resolveAddress({ ...typed, street: placed.street }, 'address')).toMatchObject(placed);
  expect(() => resolveAddress({ ...HOME, district: 'Kollam' }, 'address')).toThrow(
    'Choose a district of Tamil Nadu',
  );
});

test.each([
  '௯௦௦௦௦ ௦௦௦௦௧',
  '९००००००००१',
  '+९१ ९००००-००००१',
  '\u202a+91 90000\u200b00001\u202c',
  '９０００００００01',
])('the phone %j is read', (phone) => {
  expect(check(address, { ...HOME, phone }).value.phone).toBe('+919000000001');
  expect(typedPhone(phone)).toBe('9000000001');
});

test('a PIN may be in Tamil digits, and never begins with 0', () => {
  expect([
    typedPin('௬௨௭ ௦௦௬'),
    check(address, { ...HOME, postalCode: '\u200e௬௨௭ ௦௦௬' }).value.postalCode,
  ]).toEqual(['627006', '627006']);
  for (const postalCode of ['000000', '012345'])
    expect(check(address, { ...HOME, postalCode }).errors).toEqual({ postalCode: 'address.pinZero' });
});

test.each([
  ['+1 (415) 555-0132', '+14155550132'],
  ['0065 8123 4567', '+6581234567'],
  ['+44 (0)7700 900123', '+447700900123'],
  ['+971 50 123 4567', '+971501234567'],
])('%s will do for a buyer, but not for the courier', (phone, stored) => {
  expect(check(buyerContact, { phone }).value.phone).toBe(stored);
  expect(check(address, { ...HOME, phone: typedPhone(phone) }).errors).toEqual({
    phone: 'address.phoneAbroad',
  });
  expect(typedPhone(phone)).toBe(phone);
});

test('a buyer’s number that is cut short is refused', () => {
  expect(check(buyerContact, { phone: '+1 415' }).errors).toEqual({ phone: 'buyer.phoneAbroad' });
  expect(check(buyerContact, { phone: '+91 12345' }).errors).toEqual({ phone: 'address.phone' });
});
