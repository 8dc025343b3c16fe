import { courier } from '@porunai/domain/api/orders/courier';
import { COURIERS, trackingLink } from '@porunai/domain/delivery/couriers';
import { check } from '@porunai/domain/validation/fields';
import { countPacks, legiblePack } from '@porunai/domain/catalogue/pack';
import { pastedRows } from '@porunai/domain/delivery/pasted-table';
import { amountIn, preparationOf } from '@porunai/domain/orders/preparation';
import { possibleOrderNumbers, readTrackingPaste } from '@porunai/domain/delivery/tracking-paste';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const ORDERS = ['AB23CD45', 'ZZ98YY76', '23456789', 'KLMNPQRS'];

function read(text) {
  const rows = pastedRows(text);
  const known = new Set(possibleOrderNumbers(rows).filter((number) => ORDERS.includes(number)));
  return readTrackingPaste(rows, known).map(
    ({ orderNumber, trackingNumber, fault, idle, doubt }) =>
      fault ?? idle ?? [orderNumber, trackingNumber, doubt].filter(Boolean).join(' '),
  );
}

test.each([
  'AB23CD45\tET123456789IN\r\n',
  'et123456789in, #ab23cd45',
  '\ufeff"AB23CD45";"ET 1234 5678 9IN"',
  '# AB23CD45   ET123456789IN',
  '\t\'AB23CD45\t\t="ET123456789IN"\t\n\t\t\n',
  '| AB23CD45 | ET123456789IN\u00a0|',
])('a pasted row is read however it was copied: %j', (text) => {
  expect(read(text)).toEqual(['AB23CD45 ET123456789IN']);
});

test.each([
  ['AB23CD45\t1.2E+11', ['mangled']],
  ['AB23CD45\t1,23457E+11', ['mangled']],
  ['AB23CD45,1,23457E+11', ['columns']],
  ['2.35E+82\t123456789', ['mangled']],
  ['AB23CD45\t123,456,789', ['notANumber']],
  ['AB23CD45\t123456789.00', ['notANumber']],
  ['AB23CD45\t#N/A\nZZ98YY76\tpending\n23456789', ['notANumber', 'notANumber', 'missing']],
  ['AB23CD46\t123456789', ['unknown']],
  ['AB23CD45\tZZ98YY76', ['twoOrders']],
  ['AB23CD45\tKavin\t123456789', ['columns']],
  ['AB23CD45,1001\nab23cd45,1001', ['AB23CD45 1001', 'repeat']],
  ['AB23CD45,1001\nAB23CD45,1002', ['twoNumbers', 'twoNumbers']],
  ['AB23CD45,1001\nZZ98YY76,1001', ['shared', 'shared']],
  ['AB23CD45,1234567890123450', ['AB23CD45 1234567890123450 rounded']],
  [
    'AB23CD45,10001\nZZ98YY76,10002\nKLMNPQRS,9003',
    ['AB23CD45 10001', 'ZZ98YY76 10002', 'KLMNPQRS 9003 length'],
  ],
  ['AWB No,Order\n98765432,23456789', ['heading', '23456789 98765432']],
  [
    'Order date,Order ID,Name,AWB\n1/2/26,AB23CD45,"Kavin, Jr",1001\n,ZZ98YY76,Mala,\n,KLMNPQRS,Devi,1,234',
    ['heading', 'AB23CD45 1001', 'missing', 'columns'],
  ],
])('no pasted row is misread in silence: %j', (text, readings) => {
  expect(read(text)).toEqual(readings);
});

test('every pasted row gets a reading, and what is accepted stood in that row', () => {
  const cell = fc.oneof(
    fc.constantFrom(...ORDERS, 'Order', '1.2E+11', ''),
    fc.stringMatching(/^[A-Z\d]{6,9}$/),
    fc.string(),
  );
  const row = fc.tuple(fc.array(cell, { maxLength: 3 }), fc.constantFrom('\t', ',', ' '));
  fc.assert(
    fc.property(fc.array(row), (typed) => {
      const lines = typed.map(([cells, divider]) => cells.join(divider));
      const rows = pastedRows(lines.join('\n'));
      const parcels = readTrackingPaste(rows, new Set(ORDERS));
      expect(parcels.map(({ line }) => line)).toEqual(
        expect.arrayContaining(lines.flatMap((line, at) => (/\w/.test(line) ? at + 1 : []))),
      );
      const accepted = parcels.filter(({ fault, idle }) => !fault && !idle);
      for (const part of ['orderNumber', 'trackingNumber']) {
        expect(new Set(accepted.map((parcel) => parcel[part])).size).toBe(accepted.length);
        for (const parcel of accepted)
          expect(lines[parcel.line - 1].replaceAll(' ', '').toUpperCase()).toContain(parcel[part]);
      }
    }),
    { numRuns: 500 },
  );
});

const sold = (name, pack, quantity) => ({ productId: name, name, nameTa: '', pack, quantity });

test('the preparation list adds weights, and keeps kinds and other units apart', () => {
  const list = preparationOf([
    sold('Halwa', '1kg', 2),
    sold('Halwa', '250g', 3),
    sold('Halwa', '1000g', 1),
    sold('Halwa', '6pcs', 2),
    sold('Sevu', '200g · Spicy', 1),
    sold('Sevu', '0.1kg · spicy', 1),
    sold('Sevu', '200g', 2),
    sold('Honey', '0.7l', 3),
    sold('Mat', 'Large', 2),
  ]);
  expect(list.map(({ name, total }) => `${name}: ${total}`)).toEqual([
    'Halwa: 3.75 kg + 12 pcs',
    'Honey: 2.1 L',
    'Mat: 2 × Large',
    'Sevu: 400 g',
    'Sevu · spicy: 300 g',
  ]);
  expect(list[0].packs.map(({ quantity }) => quantity)).toEqual([2, 3, 3]);
});

test('the preparation list loses no pack and no gram', () => {
  const GRAMS = { '250g': 250, '0.25kg': 250, '1.1kg': 1100, '100g · Spicy': 100, '500ml': 0, '1pcs': 0 };
  const line = fc.tuple(
    fc.constantFrom('A', 'B'),
    fc.constantFrom(...Object.keys(GRAMS)),
    fc.integer({ min: 1, max: 999 }),
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const packs = preparationOf(lines.map((one) => sold(...one))).flatMap((product) => product.packs);
      expect(countPacks(packs)).toBe(lines.reduce((sum, [, , quantity]) => sum + quantity, 0));
      expect(amountIn('g', packs)).toBe(
        lines.reduce((sum, [, pack, quantity]) => sum + GRAMS[pack] * quantity, 0),
      );
    }),
  );
});

test('a courier is a common one, or any name with a web address', () => {
  const linkOf = (sent) => trackingLink(courier.parse(sent).link, 'A/1&2');
  expect(courier.parse('professional couriers')).toEqual(COURIERS[2]);
  expect(linkOf('DELHIVERY')).toBe('https://www.delhivery.com/track/package/A%2F1%262');
  expect(linkOf({ name: 'Van', link: 'van.example/?n=%7BNumber%7D' })).toBe(
    'https://van.example/?n=A%2F1%262',
  );
  expect(linkOf('Van')).toBeUndefined();
  for (const link of ['javascript:alert(1)', 'https://van.example/{awb}', 'https://{number}.example', 'soon'])
    expect(check(courier, { name: 'Van', link }), link).toEqual({
      ok: false,
      errors: { link: 'courier.link' },
    });
});

test('a litre is printed so that nobody takes it for eleven', () => {
  const labels = ['1l', '0.5l · Cold pressed', '1pcs', '10pcs', '250ml', '1kg', '2l Jug'];
  expect(labels.map(legiblePack).join()).toBe('1 L,0.5 L · Cold pressed,1 pc,10 pcs,250ml,1kg,2l Jug');
});
