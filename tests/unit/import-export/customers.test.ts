import { TAMIL_NADU_DISTRICTS } from '@porunai/domain/delivery/places';
import { compareNames } from '@porunai/domain/identity/names';
import { placesOfPin } from '@porunai/kit/places/pins';
import { expect, test } from 'vitest';
import { parseCustomers } from '../../../plugins/import-export/src/parse/customers/parse-customers';
import { workbookOf } from '../../support/files/spreadsheets.js';
import { SHOPIFY_CUSTOMERS, SHOPIFY_ORDERS } from '../../support/steps/customers.js';

const read = (...lines) => parseCustomers(Buffer.from(lines.join('\n')));
const said = (notes) => notes.map(({ row, message }) => `${row}: ${message}`);

test('the PIN table knows every district of Tamil Nadu, the newer ones too, and Ladakh', () => {
  const districtOf = (pin) => placesOfPin(String(pin))[0]?.district;
  const found = new Set(Array.from({ length: 50_000 }, (_, at) => districtOf(600_000 + at)));
  expect(TAMIL_NADU_DISTRICTS.filter((district) => !found.has(district))).toEqual([]);
  expect([629001, 627006, 627811, 609001, 641601, 603001, 999999, 62900].map(districtOf)).toEqual([
    ...['Kanniyakumari', 'Tirunelveli', 'Tenkasi', 'Mayiladuthurai', 'Tiruppur', 'Chengalpattu'],
    ...[undefined, undefined],
  ]);
  expect(['194101', '605001', '492001'].map((pin) => placesOfPin(pin)[0].state)).toEqual([
    'Ladakh',
    'Puducherry',
    'Chhattisgarh',
  ]);
});

test.each([
  ['R. Meena', 'Mrs Meena Raman', 'same'],
  ['Senthil Kumar', 'SENTHILKUMAR', 'same'],
  ['R. Meena', 'Meena K. R.', 'same'],
  ['S. Kumar', 'R. Kumar', 'different'],
  ['Mr Kumar', 'Mrs. Kumar', 'different'],
  ['Meena Kumar', 'Ravi Kumar', 'different'],
  ['மீனா', 'முருகன்', 'different'],
  ['Meena', 'மீனா', 'unknown'],
  ['Meena', '', 'unknown'],
])('the names “%s” and “%s” are %s', (one, other, verdict) => {
  expect(compareNames(one, other)).toBe(verdict);
});

test('Shopify’s customers are read with their address, consent, note, tags and totals', async () => {
  const file = await read(
    SHOPIFY_CUSTOMERS,
    `'71,Meena,Raman,Meena@Example.com,yes,,4 Cape Road,Vadasery,Nagercoil,TN,IN,'629001,'094430 00001,'+919443000002,no,1250.50,3,Ring first,no,"vip, VIP, sweets"`,
    `'72,Tom,Day,tom@example.com,no,,1 Main St,,Austin,TX,US,73301,9175551234,,no,0.00,0,,no,`,
    `'73,No,Contact,,no,,,,,,,,,,no,0.00,0,,no,`,
  );
  expect(file.people[0]).toEqual({
    ...{ row: 2, name: 'Meena Raman', email: 'meena@example.com', phone: '+919443000002', town: 'Nagercoil' },
    ...{ isDeliveryPhone: false, isShared: false, acceptsEmail: true, acceptsSms: false },
    ...{ note: 'Ring first', tags: ['vip', 'sweets'], totals: { orders: 3, spent: 125_050 } },
    address: {
      ...{ name: 'Meena Raman', phone: '+919443000001', street: '4 Cape Road, Vadasery, Nagercoil' },
      ...{ district: 'Kanniyakumari', state: 'Tamil Nadu', postalCode: '629001' },
    },
  });
  expect(file.people[1]).toMatchObject({ email: 'tom@example.com', phone: undefined, address: undefined });
  expect(said(file.warnings).join()).toMatch(/^3: “9175551234” is not a mobile.*3: .*not in India\.$/);
  expect(file.problems).toMatchObject([{ row: 4 }]);
});

test('WooCommerce’s customers, a workbook with a title, and Tamil in UTF-16 are read', async () => {
  const woo = await read(
    'Name,Username,Last Active,Sign Up,Email,Orders,Total Spend,AOV,Country / Region,City,Region,Postal Code',
    'Uma Devi,uma,2026-01-02,2025-01-02,uma@example.com,2,900,450,IN,Madurai,TN,625001',
  );
  expect(woo.people).toMatchObject([
    { name: 'Uma Devi', town: 'Madurai', totals: { orders: 2, spent: 90_000 } },
  ]);
  expect(said(woo.warnings)).toEqual([expect.stringMatching(/^1: The file has no column for the street/)]);

  const rows = [
    ['Our regulars'],
    ['Party Name', 'Mobile No.', 'Address', 'Pincode'],
    ['Velu', 9443000003, 'Big St', 627811],
  ];
  expect((await parseCustomers(workbookOf({ rows }))).people).toMatchObject([
    { row: 3, phone: '+919443000003', address: { district: 'Tenkasi' } },
  ]);
  const tamil = Buffer.from('\ufeffபெயர்\tகைபேசி எண்\nமீனா\t0462 233 4455 / 94430 00004', 'utf16le');
  expect((await parseCustomers(tamil)).people).toMatchObject([{ name: 'மீனா', phone: '+919443000004' }]);
  await expect(read('Item,Rate', 'Halwa,90')).rejects.toThrow(/headed Phone or Email/);
});

test.each([
  ['"9 East St\nNagercoil - 629 001",,,', '9 East St, Nagercoil/Kanniyakumari'],
  ['9 East St,Tuticorin,Tamilnadu,628001', '9 East St/Thoothukudi'],
  ['9 East St,Chennai,TN,600044', '9 East St/Chennai'],
  ['9 East St,Chennai,TN,603103', '9 East St, Chennai/Chengalpattu'],
  ['9 East St,Tirunelveli,,627811', '9 East St, Tirunelveli/Tenkasi'],
  ['9 East St,Kochi,KL,682001', '9 East St, Kochi/Ernakulam'],
  ['9 East St,Madurai,TN,625999', '9 East St/Madurai'],
  ['9 East St,Madurai,TN,629001', /629001 is not in Madurai/],
  ['9 East St,Kochi,KL,629001', /629001 is not in Kerala/],
  ['9 East St,Somewhere,TN,629999', /does not know the PIN code 629999/],
  ['9 East St,Nagercoil,TN,62900', /no PIN code of six digits/],
  [',Nagercoil,TN,629001', /no street/],
])('an address is placed by its PIN, or left out with a warning: %j', async (cells, expected) => {
  const { people, warnings } = await read('Phone,Address,City,State,PIN', `9443000001,${cells}`);
  const [{ address }] = people;
  expect(address ? `${address.street}/${address.district}` : warnings[0].message).toMatch(expected);
  expect(warnings).toHaveLength(address ? 0 : 1);
});

test('a person on several rows is one, and people who share a phone or an e-mail address are not', async () => {
  const { people, shared, problems } = await read(
    'Name,Phone,Email,Tags,Newsletter',
    'Meena,94430 00001,,a,yes',
    'R. Meena,,meena@example.com,b,no',
    'Meena Raman,+919443000001,meena@example.com,,yes',
    'Ravi Kumar,9443000002,ravi@example.com',
    'Uma Kumar,9443000002,uma@example.com',
    'Velu,9443000003,none@example.com',
    'Selvi,9443000004,none@example.com',
    'Hari,9443000005',
    'Jaya,9443000005',
    'Nila,9.443E+09,nila@example.com',
  );
  expect(people.map(({ name, phone, email, isShared }) => [name, phone?.slice(-1), email, isShared])).toEqual(
    [
      ['Meena Raman', '1', 'meena@example.com', false],
      ['Ravi Kumar', undefined, 'ravi@example.com', false],
      ['Uma Kumar', undefined, 'uma@example.com', false],
      ['Velu', '3', undefined, false],
      ['Selvi', '4', undefined, false],
      ['Hari', '5', undefined, true],
      ['Nila', undefined, 'nila@example.com', false],
    ],
  );
  expect(people[0]).toMatchObject({ tags: ['a', 'b'], acceptsEmail: false });
  expect(shared).toEqual(['+919443000002', '+919443000005', 'none@example.com']);
  expect(problems).toMatchObject([{ row: 10, message: expect.stringContaining('Row 9') }]);
});

test('an empty cell gives way to the next column for the same thing, and one person’s two Shopify entries add up', async () => {
  const woo = await read(
    'first_name,display_name,billing_first_name,Mobile,Phone',
    ',meena88,Meena,,9443000001',
  );
  expect(woo.people).toMatchObject([{ name: 'Meena', phone: '+919443000001' }]);
  const { people } = await read(
    'Name,Email,Default Address Phone,Phone,Total Orders,Total Spent,Note',
    'Uma,uma@example.com,9443000002,,1,100,vip',
    'Uma,,,9443000002,4,900,owes',
  );
  expect(people).toMatchObject([
    { totals: { orders: 5, spent: 1000_00 }, note: 'vip\nowes', isDeliveryPhone: false },
  ]);
});

test('Shopify’s orders are gathered under their buyers, also after Excel has saved the dates again', async () => {
  const { kind, people, problems } = await read(
    SHOPIFY_ORDERS,
    '#1002,meena@example.com,partially_refunded,fulfilled,INR,500.00,2026-02-20 10:00:00 +0530,2,Halwa,Meena,,Aunt Leela,9443000009,,100.00,',
    '#1002,meena@example.com,,,,,2026-02-20 10:00:00 +0530,1,Murukku,,,,,,,',
    '#1001,meena@example.com,voided,unfulfilled,INR,90.00,03-02-2026 9:05,1,Halwa,Meena,,,,03-02-2026 9:30,0,',
    '#1003,tom@example.com,paid,fulfilled,USD,20.00,2026-02-21 10:00:00 +0530,1,Halwa,Tom,,,,,0,',
    '#1004,,paid,fulfilled,INR,20.00,2026-02-21 10:00:00 +0530,1,Halwa,,,,,,0,',
  );
  expect([kind, people]).toMatchObject(['orders', [{ name: 'Meena', phone: undefined }]]);
  expect(people[0].orders).toMatchObject([
    {
      ...{
        number: '#1002',
        createdAt: '2026-02-20T04:30:00.000Z',
        total: 50_000,
        refunded: 10_000,
        stands: true,
      },
      items: [{ name: 'Halwa', quantity: 2 }, { name: 'Murukku' }],
    },
    { number: '#1001', createdAt: '2026-02-03T03:35:00.000Z', status: 'voided, cancelled', stands: false },
  ]);
  expect(said(problems).join()).toMatch(/^5: .*USD.*6: .*nobody\.$/);
});
