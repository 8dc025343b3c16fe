import fs from 'node:fs';
import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { beforeAll, expect, test } from 'vitest';
import { pagesOf, sheetsOf } from '../../support/files/documents.js';
import { productForm } from '../../support/files/pictures.js';
import { ADDRESS, ok, orderBody } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { importFile } from '../../support/steps/imports.js';
import { expectFailure, onEachDatabase, DEFAULT_DATABASES } from '../../support/suite.js';

const GSTIN = '33AAAAR6720M1ZG';
const KERALA = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
const businessOf = (gstin) => ({ gstin, name: 'R & D <Caterers>', billingAddress: '4 Market Road' });
const [MYSURU, MADURAI] = ['29AABCR1718E1ZL', '33ZZZZZ0000Z1ZX'].map(businessOf);
const paise = (rupees = 0) => Math.round(rupees * 100);
const sum = (rows = [], amountOf) => rows.reduce((total, row) => total + paise(amountOf(row)), 0);

function vouchersIn({ text }) {
  expect(XMLValidator.validate(text)).toBe(true);
  const isArray = (name) => ['TALLYMESSAGE', 'ALLLEDGERENTRIES.LIST'].includes(name);
  const { ENVELOPE } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray }).parse(
    text,
  );
  return (ENVELOPE.BODY.IMPORTDATA.REQUESTDATA.TALLYMESSAGE ?? []).map(({ VOUCHER }) => ({
    ...VOUCHER,
    entries: VOUCHER['ALLLEDGERENTRIES.LIST'],
  }));
}

onEachDatabase('GST and the accountant’s files', (shop, database) => {
  let admin, buyer, halwa, leaf, lamp, mat;
  let [keys, year] = [0, 2030];
  const set = (settings) => ok(admin.put('/api/settings', settings));
  const buy = async (items, more) => (await ok(buyer.order(items, more))).order;
  const words = async ({ _id }, end = 'invoice') =>
    (await pagesOf(await admin.get(`/api/orders/${_id}/${end}`))).join(' ');
  const refund = async ({ _id }, body) =>
    (await ok(admin.post(`/api/orders/${_id}/refunds`, body, { 'Idempotency-Key': `key-${++keys}` }))).order;
  const file = (name, query = '') => admin.get(`/api/accountant/${name}?${query}`);
  const warnings = async (query) => (await ok(file('summary', query))).warnings;

  async function leapTo(day) {
    await shop.process.setClock(`${day}T12:00+05:30`);
    [admin, buyer] = [await shop.admin(), await shop.shopper()];
  }
  async function product(name, price, gstPercent, hsn) {
    const variants = [{ weights: [{ value: 250, unit: 'g', price, quantity: 5000 }] }];
    const made = await ok(
      admin.post('/api/products', await productForm({ name, variants, gstPercent, hsn })),
    );
    return { id: made._id, sku: made.variants[0].weights[0].sku, quantity: 1 };
  }

  beforeAll(async () => {
    await leapTo('2028-12-10');
    halwa = await product('Gift Halwa', 505, 5, '210690');
    leaf = await product('Banana Leaf', 33.33, 0, '0604');
    lamp = await product('Brass Lamp', 249.99, 18, '9405');
    mat = await product('Silk Mat', 60_000.01, 5, '4601');
    await set({ address: '1 East Car Street', fssai: '10000000000009' });
  });

  test('a stored rate that the portal does not take is pointed out and may stay, and a new one is refused', async () => {
    expectFailure(await file('gstr1'), 409, 'NO_GSTIN');
    await set({ gstin: GSTIN });
    const { id } = await product('Odd Rate', 100, 12, '1704');
    expect(await warnings()).toEqual([expect.stringMatching(/^On sale at 12% or 28%.*: Odd Rate at 12%\.$/)]);
    expectFailure(await admin.put(`/api/products/${id}`, { gstPercent: 17 }), 400, 'INVALID');
    expectFailure(await admin.put('/api/settings', { defaultGstPercent: 17 }), 400, 'INVALID');

    await shop.sql(`update products set gst_percent = 17 where document_id = '${id}'`);
    await ok((await signInToCms(shop)).save(id, { subtitle: 'Still edited' }));
    const { sku } = await shop.pack('odd-rate');
    const list = (rate) =>
      importFile(shop, Buffer.from(`SKU,Item,Pack,Rate,GST\n${sku},Odd Rate,250g,110,${rate}%`));
    expect((await list(17)).problems).toEqual([]);
    expect((await list(16)).problems).toMatchObject([{ message: expect.stringContaining('GST portal') }]);
    await buy([{ sku, quantity: 1 }]);
    expect(await warnings()).toEqual([
      'Invoiced at a rate that the GST portal does not take: Odd Rate (250g) at 17%.',
      'On sale at a rate that the GST portal does not take: Odd Rate at 17%.',
    ]);
    await ok(admin.delete(`/api/products/${id}`));
  });

  test('invoices that release 0.3.0 issued print the same words, and those that the new rules would change are listed', async () => {
    const stored = JSON.parse(
      fs.readFileSync(new URL('../../stored-exports/0.3.0-invoices.json', import.meta.url)),
    );
    const literal = (name, value) => {
      if (name === 'issued_at' && database === 'postgres') return `'${new Date(value).toISOString()}'`;
      return typeof value === 'string' ? `'${value}'` : String(value);
    };
    const insert = (table, row) =>
      shop.sql(
        `insert into ${table} (${Object.keys(row)}) values (${Object.entries(row).map((pair) => literal(...pair))})`,
      );
    for (const { row, line, words: printed } of stored) {
      await insert('invoice_documents', row);
      await insert('invoice_lines', { ...line, document_id: row.id });
      expect(await pagesOf(await admin.post('/api/orders/invoices', { ids: [row.reference] }))).toEqual(
        printed,
      );
    }
    for (const month of ['2026-11', '2027-06'])
      expect(await warnings(`month=${month}`)).toContainEqual(
        expect.stringMatching(/^The place of supply.*: OLD\/26-27\/0001 \(Tamil Nadu, not Karnataka\)\.$/),
      );
  });

  test('a Karnataka business’s gift to Tirunelveli bears IGST, and the portal’s file has each kind of sale in its table', async () => {
    await leapTo('2029-05-10');
    const gift = await buy([halwa], { business: MYSURU, gift: { note: 'Enjoy' } });
    expect(gift).toMatchObject({ total: 525, tax: { taxable: 500, cgst: 0, sgst: 0, igst: 25 } });
    expect(await words(gift)).toMatch(
      /Place of supply 29-Karnataka.*Delivered to .*Tirunelveli.*Billed to R & D <Caterers>/,
    );
    const [leaves, mixed] = [await buy([leaf]), await buy([halwa, leaf], { shippingAddress: KERALA })];
    expect(await words(leaves)).toMatch(/^(?!.*Tax).*Bill of Supply.*0604/);
    expect(await words(mixed)).toContain('Tax Invoice');
    await leapTo('2029-06-10');
    const [note] = (await refund(gift, { amount: 105 })).creditNotes;

    const igst = (txval, iamt) => [{ num: 501, itm_det: { rt: 5, txval, iamt, csamt: 0 } }];
    const regular = { pos: '29', rchrg: 'N', inv_typ: 'R' };
    const hsnRow = (num, hsn_sc, qty, rt, txval, iamt) => ({
      num,
      hsn_sc,
      uqc: 'PAC',
      qty,
      rt,
      txval,
      iamt,
      camt: 0,
      samt: 0,
      csamt: 0,
    });
    const range = (from, to, count) => [{ num: 1, from, to, totnum: count, cancel: 0, net_issue: count }];
    expect(await ok(file('gstr1', 'month=2029-04&period=quarter'))).toEqual({
      ...{ gstin: GSTIN, fp: '062029', version: 'GST3.2.4', hash: 'hash' },
      b2b: [
        {
          ctin: MYSURU.gstin,
          inv: [{ inum: gift.invoiceNumber, idt: '10-05-2029', val: 525, ...regular, itms: igst(500, 25) }],
        },
      ],
      cdnr: [
        {
          ctin: MYSURU.gstin,
          nt: [
            { ntty: 'C', nt_num: note.number, nt_dt: '10-06-2029', val: 105, ...regular, itms: igst(100, 5) },
          ],
        },
      ],
      b2cs: [{ sply_ty: 'INTER', typ: 'OE', pos: '32', rt: 5, txval: 552.43, iamt: 27.62, csamt: 0 }],
      nil: {
        inv: [
          { sply_ty: 'INTRAB2C', nil_amt: 53.33, expt_amt: 0, ngsup_amt: 0 },
          { sply_ty: 'INTRB2C', nil_amt: 38.28, expt_amt: 0, ngsup_amt: 0 },
        ],
      },
      hsn: {
        hsn_b2b: [hsnRow(1, '210690', 1, 5, 400, 20)],
        hsn_b2c: [hsnRow(1, '0604', 2, 0, 91.61, 0), hsnRow(2, '210690', 1, 5, 552.43, 27.62)],
      },
      doc_issue: {
        doc_det: [
          { doc_num: 1, docs: range(gift.invoiceNumber, mixed.invoiceNumber, 3) },
          { doc_num: 5, docs: range(note.number, note.number, 1) },
        ],
      },
    });
    expect(Object.keys(await ok(file('gstr1', 'month=2029-04')))).toEqual(['gstin', 'fp', 'version', 'hash']);

    await set({ tallySalesLedger: 'Sales {rate}%', tallyCustomersLedger: 'Web & "Phone"' });
    expect(vouchersIn(await file('tally', 'month=2029-05'))[0]).toMatchObject({
      ...{ VCHTYPE: 'Sales', DATE: 20290510, VOUCHERNUMBER: gift.invoiceNumber, PLACEOFSUPPLY: 'Karnataka' },
      ...{ PARTYNAME: MYSURU.name, PARTYGSTIN: MYSURU.gstin },
      entries: [
        { LEDGERNAME: 'Web & "Phone"', ISDEEMEDPOSITIVE: 'Yes', AMOUNT: -525 },
        { LEDGERNAME: 'Sales 5%', ISDEEMEDPOSITIVE: 'No', AMOUNT: 500 },
        { LEDGERNAME: 'IGST', ISDEEMEDPOSITIVE: 'No', AMOUNT: 25 },
      ],
    });
    await set({ tallySalesLedger: 'Sales' });
  });

  test('a composition dealer charges no tax, issues a bill of supply, and has no GSTR-1', async () => {
    await leapTo('2029-08-10');
    await set({ compositionScheme: true });
    const order = await buy([lamp], { shippingAddress: KERALA });
    expectFailure(await file('gstr1'), 409, 'NO_GSTIN');
    await set({ compositionScheme: false });
    expect(order.tax).toEqual({ taxable: 329.99, cgst: 0, sgst: 0, igst: 0 });
    expect(await words(order)).toMatch(
      /^(?!.*IGST).*Bill of Supply.*Composition taxable person, not eligible to collect tax on supplies/,
    );
    expect(await warnings()).toEqual([
      expect.stringContaining('other states under the composition scheme: 1.'),
    ]);
  });

  test('a Tamil buyer’s invoice and credit note have both languages, and an Urdu name is spelled out and pointed out', async () => {
    await leapTo('2029-09-10');
    const body = orderBody([halwa], { shippingAddress: { ...ADDRESS, name: 'محمد Ali' } });
    const { order } = await ok(buyer.post('/api/orders?lang=ta', body));
    const text = await words(order);
    expect(text).toMatch(
      /Tax Invoice [\u0b80-\u0bff].*Number \/ எண்.*mhmd Ali.*Rupees five hundred twenty-five only [\u0b80-\u0bff].*spelled roughly/,
    );
    expect(text).not.toContain('?');
    expect(await warnings()).toEqual([expect.stringMatching(`cannot print.*: ${order.invoiceNumber}`)]);
    const [note] = (await refund(order, { amount: 5 })).creditNotes;
    expect(await words(order, `credit-notes/${note._id}`)).toMatch(/Credit Note [\u0b80-\u0bff]/);
    expect(await words(await buy([leaf]))).not.toMatch(/[\u0b80-\u0bff]/);
  });

  // The rest does not depend on the database.
  if (!DEFAULT_DATABASES.includes(database)) return;

  test('whatever is sold and refunded, the JSON, the XML, the workbook and the invoices agree to the paisa', async () => {
    const sale = fc.record({
      items: fc.uniqueArray(fc.record({ at: fc.nat(3), quantity: fc.integer({ min: 1, max: 3 }) }), {
        minLength: 1,
        selector: ({ at }) => at,
      }),
      shippingAddress: fc.constantFrom(ADDRESS, KERALA),
      business: fc.constantFrom(undefined, undefined, MYSURU, MADURAI),
      refunded: fc.constantFrom('nothing', 'a pack', 'an amount', 'all'),
    });
    const seen = new Set();

    async function run(sales) {
      await leapTo(`${++year}-02-10`);
      const orders = [];
      for (const { items, refunded, ...more } of sales) {
        const lines = items.map(({ at, quantity }) => ({ ...[halwa, leaf, lamp, mat][at], quantity }));
        const order = await buy(lines, more);
        const body = {
          'a pack': { lines: [{ ...lines[0], quantity: 1 }] },
          'an amount': { amount: 19.37 },
          all: { amount: order.total },
        }[refunded];
        orders.push(body ? await refund(order, body) : order);
      }
      const json = await ok(file('gstr1'));
      const vouchers = vouchersIn(await file('tally'));
      const book = await sheetsOf((await file('workbook')).bytes);
      for (const section of Object.keys(json)) seen.add(section);

      for (const { entries } of vouchers) expect(sum(entries, (entry) => entry.AMOUNT)).toBe(0);
      const inLedger = (name) =>
        sum(
          vouchers.flatMap(({ entries }) => entries),
          (entry) => (entry.LEDGERNAME === name ? entry.AMOUNT : 0),
        );
      expect([inLedger('Web & "Phone"'), 0 - inLedger('Razorpay')]).toEqual([
        0,
        sum(orders, (order) => order.paidAmount - order.refundedAmount),
      ]);

      const itemsOf = (documents = []) =>
        documents
          .flatMap((one) => one.inv ?? one.nt ?? one)
          .flatMap(({ itms }) => itms.map((item) => item.itm_det));
      const [sold, credited] = [
        [...itemsOf(json.b2b), ...itemsOf(json.b2cl), ...(json.b2cs ?? [])],
        [...itemsOf(json.cdnr), ...itemsOf(json.cdnur)],
      ];
      expect([...sold, ...credited].filter(({ rt }) => rt === 0)).toEqual([]);
      const notes = orders.flatMap(({ creditNotes }) => creditNotes);
      for (const [part, field, head, ledger] of [
        ['taxable', 'txval', 'Taxable value', 'Sales'],
        ['cgst', 'camt', 'CGST', 'CGST'],
        ['sgst', 'samt', 'SGST', 'SGST'],
        ['igst', 'iamt', 'IGST', 'IGST'],
      ]) {
        const net = sum(orders, ({ tax }) => tax[part]) - sum(notes, ({ tax }) => tax[part]);
        const inJson = (rows) => sum(rows, (row) => row[field]);
        const inBook = (...sheets) => sum(sheets, (name) => book[name].at(-1)[head]);
        const nil = part === 'taxable' ? sum(json.nil?.inv, (row) => row.nil_amt) : 0;
        expect({
          tables: inJson(sold) - inJson(credited) + nil,
          hsn: inJson(json.hsn.hsn_b2b) + inJson(json.hsn.hsn_b2c),
          tally: inLedger(ledger),
          registers: inBook('Invoices') - inBook('Credit notes'),
          lines: inBook('Lines'),
          sheets: inBook('B2B', 'B2CS', 'B2CL', 'Nil rated') - inBook('CDNR', 'CDNUR'),
        }).toEqual({ tables: net, hsn: net, tally: net, registers: net, lines: net, sheets: net });
      }
    }
    await fc.assert(fc.asyncProperty(fc.array(sale, { minLength: 8, maxLength: 10 }), run), {
      seed: 19,
      numRuns: 4,
      endOnFailure: true,
    });
    expect([...seen]).toEqual(expect.arrayContaining(['b2b', 'b2cl', 'b2cs', 'cdnr', 'cdnur', 'nil']));
  });
});
