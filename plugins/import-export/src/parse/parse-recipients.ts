import type { Answer } from '@porunai/domain/api/contract';
import { packQuantity } from '@porunai/domain/api/customers/packs';
import type { ListedRecipient } from '@porunai/domain/api/orders/recipients';
import { MAX_LINES } from '@porunai/domain/catalogue/pack';
import { findState } from '@porunai/domain/delivery/places';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { mobileNumber } from '@porunai/domain/identity/phone';
import { MAX_GIFT_NOTE, MAX_RECIPIENTS } from '@porunai/domain/orders/recipients/limits';
import { tidyParagraphs } from '@porunai/domain/validation/fields';
import { invalid } from '@porunai/kit/http/errors';
import { addressIn } from './customers/addresses';
import { MAX_NAME, phoneIn, shortened } from './customers/cells';
import { columnsIn, HEADINGS, rowOf, type Field, type Row } from './customers/columns';
import { textOf, TOP_ROWS, type GridRow } from './files/grid';
import { readGrids } from './files/read-grids';
import { headingKey } from './table/headings';

export type RecipientFile = Answer<'POST /api/admin/recipients/read'>;

type Columns = Map<string, number[]>;

/** A list of recipients is a list of people, with a few more words for them. */
const LIST_HEADINGS = {
  name: `(recipient|receiver|employee|staff|client|guest)s?(name)? nameofthe.* ${HEADINGS.name} to பெறுநர்`,
  firstName: HEADINGS.firstName,
  lastName: HEADINGS.lastName,
  phone: `${HEADINGS.phone} .*(mobile|phone)(no|number)?`,
  company: HEADINGS.company,
  street: `${HEADINGS.street} (home|postal|residential|recipient)address`,
  street2: HEADINGS.street2,
  town: HEADINGS.town,
  district: HEADINGS.district,
  state: HEADINGS.state,
  country: HEADINGS.country,
  pin: HEADINGS.pin,
  // A firm's "remarks" are about the person, and must never be printed for them.
  note: '(gift|card)(note|message) message greetings? wish(es)? notes? வாழ்த்து குறிப்பு',
  sku: 'skus? (pack|box|item|product)(sku|code)s? pack',
  quantity: 'quantity qty (noof)?(box|boxes|packs) எண்ணிக்கை',
};
const NUMBERING = /^(sl?no|no|serial(no)?|)$/;

/** Under "Box" or "Packs" some write how many, and others which. */
function keyOf(heading: string, below: string[]): string {
  const key = headingKey(heading.slice(0, 200));
  const namesPacks = /^(box|boxes|packs)$/.test(key) && below.some(Boolean) && !below.some(Number);
  return namesPacks ? 'sku' : key;
}

function headingsIn(
  { cells }: GridRow,
  below: GridRow[] = [],
): { columns: Columns; unread: string[] } | undefined {
  const keys = cells.map((cell, at) =>
    keyOf(
      textOf(cell),
      below.map((row) => textOf(row.cells[at])),
    ),
  );
  const columns = columnsIn(keys, LIST_HEADINGS);
  if (columns.size < 2 || cells.some((cell) => /\d{6}/.test(textOf(cell)))) return undefined;
  const read = new Set([...columns.values()].flat());
  return {
    columns,
    unread: cells.map(textOf).filter((_, at) => !read.has(at) && !NUMBERING.test(keys[at] ?? '')),
  };
}

/** With no headings, a row is a name and then an address up to its PIN, with a phone anywhere. Any rest is the note. */
function unheaded({ number, cells }: GridRow): Row {
  const texts = cells.map(textOf).filter(Boolean);
  const phone = texts.find((text) => mobileNumber(text));
  const [name = '', ...rest] = texts.filter(
    (text, at) => text !== phone && !(at === 0 && /^\d{1,3}\.?$/.test(text)),
  );
  const end = rest.findIndex((text) => /(?<!\d)\d{3} ?\d{3}\W*$/.test(text)) + 1 || rest.length;
  const after = rest.slice(end);
  const state = findState(after[0] ?? '') ? after.shift() : '';
  const fields: Partial<Record<Field, string>> = {
    name,
    phone,
    street: rest.slice(0, end).join(', '),
    state,
    note: after.join(', '),
  };
  return { ...rowOf({ number, cells }, new Map()), text: (field) => fields[field] ?? '' };
}

function recipientIn(row: Row): ListedRecipient {
  const problems = row.isBroken ? [formatMessage('recipientList.broken')] : [];
  const name = shortened(row.text('name') || `${row.text('firstName')} ${row.text('lastName')}`, MAX_NAME);
  if (!name) problems.push(formatMessage('recipientList.name'));
  const phone = mobileNumber(phoneIn(row, 'phone', () => undefined) ?? '');
  if (!phone) problems.push(formatMessage('recipientList.phone'));
  const placed = addressIn(row, 'recipientAddress') ?? formatMessage('recipientAddress.noStreet');
  if (typeof placed === 'string') problems.push(placed);
  const giftNote = tidyParagraphs(row.text('note').slice(0, 10 * MAX_GIFT_NOTE));
  if (giftNote.length > MAX_GIFT_NOTE) problems.push(formatMessage('recipientList.note'));
  const quantity = packQuantity.safeParse(row.text('quantity') || 1).data;
  if (!quantity) problems.push(formatMessage('recipientList.quantity'));
  const skus = row
    .text('sku')
    .split(/[,;+\n]/)
    .flatMap((sku) => shortened(sku.trim(), 64) || []);
  if (skus.length > MAX_LINES) problems.push(formatMessage('items.tooMany'));

  const typed = (...fields: Field[]): string =>
    shortened(fields.map(row.text).filter(Boolean).join(', '), 300);
  const place =
    typeof placed === 'string'
      ? {
          street: typed('street', 'street2', 'town'),
          district: '',
          state: findState(typed('state')) ?? TAMIL_NADU,
          postalCode: typed('pin'),
        }
      : placed;
  return {
    row: row.number,
    shippingAddress: { name, phone: phone ?? typed('phone'), ...place },
    giftNote,
    packs: skus.length > 0 ? skus.slice(0, MAX_LINES).map((sku) => ({ sku })) : undefined,
    quantity: quantity ?? 1,
    problems,
  };
}

/** Every row gets a reading, so that nobody is dropped in silence. Of a workbook it reads the first sheet with headings. */
export async function parseRecipients(bytes: Buffer): Promise<RecipientFile> {
  const grids = (await readGrids(bytes)).toSorted(
    (a, b) => Number(a.isHidden ?? 0) - Number(b.isHidden ?? 0),
  );
  const [table] = grids.flatMap(({ rows }) => {
    const at = rows.slice(0, TOP_ROWS).findIndex((row) => headingsIn(row));
    const headings = rows[at] && headingsIn(rows[at], rows.slice(at + 1));
    return headings
      ? { ...headings, rows: rows.slice(at + 1).map((row) => rowOf(row, headings.columns)) }
      : [];
  });
  const rows = table?.rows ?? grids[0]?.rows.map(unheaded) ?? [];
  if (rows.length === 0) throw invalid({ text: 'recipientList.empty' });
  if (rows.length > MAX_RECIPIENTS) throw invalid({ text: 'recipientList.tooLong' });
  return { recipients: rows.map(recipientIn), unreadColumns: table?.unread ?? [] };
}
