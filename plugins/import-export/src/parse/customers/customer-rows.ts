import { formatMessage } from '@porunai/domain/i18n/messages';
import {
  distinctTags,
  MAX_CUSTOMER_NOTE,
  MAX_TAG_LENGTH,
  MAX_TAGS,
} from '@porunai/domain/identity/customers';
import { mobileNumber } from '@porunai/domain/identity/phone';
import { listed } from '../issues';
import { addressIn } from './addresses';
import { amountIn, consentIn, emailIn, MAX_NAME, phoneIn, shortened, type Warn } from './cells';
import type { CustomerTable, Row } from './columns';
import type { FileCustomer, Notes } from './customer-file';

function wordsIn(row: Row, warn: Warn): Pick<FileCustomer, 'name' | 'note' | 'tags'> {
  const name = `${row.text('firstName')} ${row.text('lastName')}`.trim() || row.text('name');
  const note = row.text('note');
  const typed = distinctTags([row.text('tags')]);
  const tags = typed.filter((tag) => tag.length <= MAX_TAG_LENGTH).slice(0, MAX_TAGS);
  if (name.length > MAX_NAME || note.length > MAX_CUSTOMER_NOTE || tags.length < typed.length)
    warn(formatMessage('customerFile.tooLong'));
  return {
    name: shortened(name, MAX_NAME),
    note: note.slice(0, MAX_CUSTOMER_NOTE).replace(/\p{Cs}$/u, '') || undefined,
    tags: tags.length > 0 ? tags : undefined,
  };
}

function totalsIn(row: Row): FileCustomer['totals'] {
  const count = row.text('orderCount');
  return /^[1-9]\d{0,5}$/.test(count)
    ? { orders: Number(count), spent: amountIn(row, 'spent') ?? 0 }
    : undefined;
}

function personIn(row: Row, hasStreets: boolean, warn: Warn): FileCustomer | undefined {
  const [own, atAddress] = [phoneIn(row, 'phone', warn), phoneIn(row, 'addressPhone', warn)];
  const [phone, email] = [own ?? atAddress, emailIn(row, warn)];
  if (!phone && !email) return undefined;
  const words = wordsIn(row, warn);
  const placed = hasStreets ? addressIn(row) : undefined;
  if (typeof placed === 'string') warn(placed);
  const toCall = mobileNumber(atAddress ?? '') ?? mobileNumber(own ?? '') ?? '';
  return {
    ...{ row: row.number, phone, email, isDeliveryPhone: !own && Boolean(email) },
    ...words,
    town: shortened(row.text('town'), MAX_NAME) || undefined,
    address: typeof placed === 'object' ? { name: words.name, phone: toCall, ...placed } : undefined,
    acceptsEmail: consentIn(row, 'acceptsEmail', warn),
    acceptsSms: consentIn(row, 'acceptsSms', warn),
    totals: totalsIn(row),
  };
}

/** One for each row that has a phone or an e-mail address. */
export function customersIn(table: CustomerTable, { problems, warnings }: Notes): FileCustomer[] {
  const warnAt = (row: number): Warn => {
    return (message) => warnings.push({ row, message });
  };
  const warnOfAll = warnAt(table.headingRow);
  if (table.unread.length > 0)
    warnOfAll(formatMessage('customerFile.unread', { columns: listed(table.unread) }));
  const hasStreets = table.has('street') || table.has('street2');
  if (!hasStreets && table.has('pin')) warnOfAll(formatMessage('customerAddress.noStreets'));

  return table.rows.flatMap((row) => {
    const person = row.isBroken ? undefined : personIn(row, hasStreets, warnAt(row.number));
    const fault = row.isBroken ? 'customerFile.brokenRow' : 'customerFile.noContact';
    if (!person) problems.push({ row: row.number, message: formatMessage(fault) });
    return person ?? [];
  });
}
