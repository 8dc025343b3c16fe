import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { distinctTags, MAX_TAGS } from '@porunai/domain/identity/customers';
import { compareNames } from '@porunai/domain/identity/names';
import type { CustomerFile, FileCustomer, Notes } from './customer-file';

// One person may be on several rows, and one phone or e-mail address on the rows of several people.

/** More names than this under one phone are not one person's, whatever they are. */
const MOST_NAMES = 20;

/** Where the names can't tell, another phone or e-mail address beside it does. */
function areSeveral(rows: FileCustomer[], other: 'phone' | 'email'): boolean {
  if (rows.length < 2) return false;
  const names = [...new Set(rows.map(({ name }) => name))];
  if (names.length > MOST_NAMES) return true;
  const verdicts = names.flatMap((name) => names.map((another) => compareNames(name, another)));
  const others = new Set(rows.flatMap((row) => row[other] ?? []));
  return verdicts.includes('different') || (others.size > 1 && verdicts.includes('unknown'));
}

function demotePhone(person: FileCustomer): void {
  person.otherPhone = person.phone;
  person.phone = undefined;
}

/** Someone's own number is still theirs when a parcel of another person's goes to them. */
function sharedAmong(people: FileCustomer[]): Set<string> {
  const shared = new Set<string>();
  for (const [phone, rows] of groupBy(people, (person) => person.phone ?? '')) {
    if (!phone || !areSeveral(rows, 'email')) continue;
    const owners = rows.filter((row) => !row.isDeliveryPhone);
    if (owners.length === 0 || areSeveral(owners, 'email')) shared.add(phone);
    else rows.filter((row) => row.isDeliveryPhone).forEach(demotePhone);
  }
  for (const [email, rows] of groupBy(people, (person) => person.email ?? ''))
    if (email && areSeveral(rows, 'phone')) shared.add(email);
  return shared;
}

/** The earlier row counts, but a "no" to marketing on either does. */
function absorb(first: FileCustomer, later: FileCustomer): void {
  const consent = (one?: boolean, other?: boolean): boolean | undefined => other !== false && (one ?? other);
  // Shopify has one customer for an e-mail address and another for a phone, each with totals of their own.
  if (first.totals && later.totals && first.email !== later.email)
    first.totals = {
      orders: first.totals.orders + later.totals.orders,
      spent: first.totals.spent + later.totals.spent,
    };
  if (first.note && later.note && !first.note.includes(later.note)) first.note += `\n${later.note}`;
  const isOwnPhone = later.phone === first.phone && !later.isDeliveryPhone && !later.orders;
  if (isOwnPhone && compareNames(first.name, later.name) === 'same') first.isDeliveryPhone = false;
  if (!first.phone) Object.assign(first, { phone: later.phone, isDeliveryPhone: later.isDeliveryPhone });
  else if (later.phone !== first.phone) first.otherPhone ??= later.phone;
  first.name ||= later.name;
  for (const part of ['email', 'town', 'address', 'note', 'totals'] as const)
    Object.assign(first, { [part]: first[part] ?? later[part] });
  if (later.tags) first.tags = distinctTags([...(first.tags ?? []), ...later.tags]).slice(0, MAX_TAGS);
  if (later.orders) first.orders = [...(first.orders ?? []), ...later.orders];
  first.acceptsEmail = consent(first.acceptsEmail, later.acceptsEmail);
  first.acceptsSms = consent(first.acceptsSms, later.acceptsSms);
}

/** Someone with a shared phone or e-mail address is known by their other one, if they have one. */
function dropShared(person: FileCustomer, shared: Set<string>): void {
  const isOwn = (contact?: string): boolean => Boolean(contact && !shared.has(contact));
  if (person.email && shared.has(person.phone ?? '')) demotePhone(person);
  if (isOwn(person.phone) && !isOwn(person.email)) person.email = undefined;
  person.isShared = !isOwn(person.phone) && !isOwn(person.email);
}

/** Each person once. */
export function distinctPeople(
  rows: FileCustomer[],
  { problems, warnings }: Notes,
): Pick<CustomerFile, 'people' | 'shared'> {
  const shared = sharedAmong(rows);
  const holders = new Map<string | undefined, FileCustomer>();
  const people: FileCustomer[] = [];
  // Rows with both come first, since they tie a row with only the phone to one with only the e-mail address.
  const hasBoth = (row: FileCustomer): number => Number(Boolean(row.phone && row.email));
  for (const person of rows.toSorted((a, b) => hasBoth(b) - hasBoth(a))) {
    const { row } = person;
    for (const contact of [person.phone, person.email])
      if (contact && shared.has(contact))
        warnings.push({ row, message: formatMessage('customerFile.shared', { contact }) });
    dropShared(person, shared);
    // A customer has one e-mail address, so a second one is a second customer.
    const byPhone = holders.get(person.phone);
    if (person.email && byPhone?.email && byPhone.email !== person.email) demotePhone(person);

    const first = holders.get(person.email) ?? holders.get(person.phone);
    if (!first) people.push(person);
    else if (!person.orders && person.isShared && compareNames(first.name, person.name) === 'different') {
      const contact = person.email ?? person.phone ?? '';
      problems.push({ row, message: formatMessage('customerFile.sharedOnly', { row: first.row, contact }) });
      continue;
    } else {
      absorb(first, person);
      if (!person.orders)
        warnings.push({ row, message: formatMessage('customerFile.repeated', { row: first.row }) });
    }
    for (const contact of [person.phone, person.email]) if (contact) holders.set(contact, first ?? person);
  }
  return { people: people.sort((a, b) => a.row - b.row), shared: [...shared] };
}
