import { createHash } from 'node:crypto';
import type { FileCustomer } from '@porunai/import-export/service';
import { now } from '@porunai/kit/clock';
import { addNote, addTags, CONTACT_KINDS } from '../directory/customer';
import type { Directory } from '../directory/directory';
import type { CustomerRow } from '../tables';
import type { Match } from './match';

/** What the file said last time is not applied again, so it never undoes what the office has changed since. */
function applyNews(customer: CustomerRow, person: FileCustomer): void {
  const digests: Record<string, string> = JSON.parse(customer.file_digests);
  function ifNew<Part extends keyof FileCustomer>(
    part: Part,
    apply: (value: NonNullable<FileCustomer[Part]>) => void,
  ): void {
    const value = person[part];
    if (value === undefined) return;
    const digest = createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 12);
    if (digests[part] !== digest) apply(value);
    digests[part] = digest;
  }
  ifNew('note', (note) => addNote(customer, note));
  ifNew('tags', (tags) => addTags(customer, tags));
  ifNew('acceptsEmail', (accepts) => (customer.accepts_email = accepts));
  ifNew('acceptsSms', (accepts) => (customer.accepts_sms = accepts));
  customer.file_digests = JSON.stringify(digests);
}

/** A phone or an e-mail address that has once been shared stays so. */
function applyContacts(directory: Directory, customer: CustomerRow, person: FileCustomer): void {
  for (const kind of CONTACT_KINDS) {
    const contact = person[kind];
    if (!contact) continue;
    if (!customer[kind]) directory.setContact(customer, kind, contact);
    const trust = customer[`${kind}_trust`];
    if (person.isShared || trust === 'shared') customer[`${kind}_trust`] = 'shared';
    else
      customer[`${kind}_trust`] = kind === 'phone' && person.isDeliveryPhone ? (trust ?? 'delivery') : 'own';
  }
  customer.other_phone ??= person.otherPhone ?? null;
}

/** A phone that an earlier file gave may have passed to someone else, who must not get a newer address. */
function applyAddress(customer: CustomerRow, { address, town, phone, otherPhone }: FileCustomer): void {
  if (!address || customer.imported_address === JSON.stringify(address)) return;
  customer.imported_address = JSON.stringify(address);
  if (!customer.last_address) customer.town = town ?? address.district;
  const hasNewPhone = !phone && otherPhone && otherPhone !== customer.phone;
  if (hasNewPhone && customer.phone_trust !== 'shared') customer.phone_trust = null;
}

/** Adds the person, or adds to what the shop has of them. An empty cell changes nothing. */
export function applyMatch(directory: Directory, { person, byPhone, byEmail }: Match): CustomerRow {
  const areTwo = byPhone && byEmail && byPhone !== byEmail;
  const customer = areTwo ? directory.merge(byPhone, byEmail) : (byPhone ?? byEmail ?? directory.add(now()));
  customer.imported_at ??= now();
  customer.name ||= person.name;
  customer.town ||= person.town ?? person.address?.district ?? '';
  if (person.totals)
    [customer.file_orders, customer.file_spent] = [person.totals.orders, person.totals.spent];
  applyContacts(directory, customer, person);
  applyAddress(customer, person);
  applyNews(customer, person);
  return customer;
}
