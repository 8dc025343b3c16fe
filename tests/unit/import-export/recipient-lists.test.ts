import { findDuplicates } from '@porunai/domain/orders/recipients/duplicates';
import { expect, test } from 'vitest';
import { parseRecipients } from '../../../plugins/import-export/src/parse/parse-recipients';
import { workbookOf } from '../../support/files/spreadsheets.js';

const read = (...lines) => parseRecipients(Buffer.from(lines.join('\n')));
const MEENA = {
  name: 'Meena',
  phone: '+919000000011',
  street: '4 Car Street',
  district: 'Madurai',
  state: 'Tamil Nadu',
  postalCode: '625001',
};

test('a workbook with a title above its headings is read, and a column of remarks is not taken for the note', async () => {
  const rows = [
    ['Deepavali list'],
    ['S.No', 'Employee Name', 'Mobile No.', 'Address', 'Pincode', 'Remarks', 'Message', 'Boxes'],
    [1, 'Meena', 9000000011, '4 Car Street', 625001, 'Leaving soon', 'Happy Deepavali', 2],
  ];
  expect(await parseRecipients(workbookOf({ rows }))).toEqual({
    recipients: [{ row: 3, shippingAddress: MEENA, giftNote: 'Happy Deepavali', quantity: 2, problems: [] }],
    unreadColumns: ['Remarks'],
  });
});

test.each([
  'Meena\t9000000011\t4 Car Street\t625001\tEnjoy',
  '1,Meena,4 Car Street - 625 001,+91 90000 00011,Enjoy',
  'Meena;09000000011;4 Car Street;Madurai;625001;Tamil Nadu;Enjoy',
])('a pasted row needs no headings: %s', async (line) => {
  const [{ shippingAddress, giftNote, problems }] = (await read(line)).recipients;
  expect([shippingAddress, giftNote, problems]).toEqual([
    { ...MEENA, street: expect.stringMatching(/^4 Car Street(, Madurai)?$/) },
    'Enjoy',
    [],
  ]);
});

test('each bad row is kept, with all that is wrong with it', async () => {
  const { recipients } = await read(
    'Name,Phone,Address,State,PIN,Qty',
    ',9.0E+09,1 Road,,625001,',
    'Ravi,9000000012,1 Road,Kerala,625001,0',
    'Anu,9000000013,1 Road,,6250,',
  );
  expect(recipients.map(({ problems }) => problems)).toEqual([
    ['It has no name.', 'It has no Indian mobile number of ten digits.'],
    ['The PIN code 625001 is not in Kerala.', 'The quantity must be a whole number, from 1.'],
    ['The address has no PIN code of six digits.'],
  ]);
  await expect(read(...Array(501).fill('Meena,9000000011,4 Car Street,625001'))).rejects.toThrow(
    'more than 500',
  );
});

test('a duplicate has the same phone, or the same name at the same address', () => {
  const other = { ...MEENA, phone: '+919000000012' };
  const list = [
    MEENA,
    { ...other, name: 'Ravi' },
    { ...MEENA, name: 'Anu' },
    { ...MEENA, phone: '+919000000013', name: 'MEENA', street: '4, Car street' },
  ];
  expect(findDuplicates(list)).toEqual([undefined, undefined, 0, 0]);
});

test.each([
  ['SKU,Qty', 'BOX-1,2', ['BOX-1'], 2],
  ['Packs,Quantity', 'BOX-1 + TIN-2,', ['BOX-1', 'TIN-2'], 1],
  ['Box', 'BOX-1', ['BOX-1'], 1],
  ['Box', '3', undefined, 3],
  ['SKU', '', undefined, 1],
])('under %s, a row with %s has its packs and their quantity', async (headings, cells, skus, quantity) => {
  const [person] = (
    await read(`Name,Phone,Address,PIN,${headings}`, `Meena,9000000011,4 Car Street,625001,${cells}`)
  ).recipients;
  expect([person.packs?.map(({ sku }) => sku), person.quantity, person.problems]).toEqual([
    skus,
    quantity,
    [],
  ]);
});
