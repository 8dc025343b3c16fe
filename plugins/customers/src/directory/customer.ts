import { shoppersWith, type Shopper } from '@porunai/accounts/service';
import type { CustomerAddress } from '@porunai/domain/api/customers/customers';
import { distinctTags, MAX_CUSTOMER_NOTE, MAX_TAGS } from '@porunai/domain/identity/customers';
import { compareNames } from '@porunai/domain/identity/names';
import type { StoredTime } from '@porunai/kit/db/database';
import { newId } from '@porunai/kit/db/ids';
import type { CustomerRow } from '../tables';

export const CONTACT_KINDS = ['phone', 'email'] as const;
export type ContactKind = (typeof CONTACT_KINDS)[number];

export function kindOf(contact: string): ContactKind {
  return contact.includes('@') ? 'email' : 'phone';
}

export function blankCustomer(createdAt: StoredTime, id = newId()): CustomerRow {
  return {
    ...{ id, name: '', phone: null, email: null, other_phone: null, town: '' },
    ...{ last_address: null, imported_address: null, note: '', note_by: null, tags: '[]' },
    ...{ accepts_email: null, accepts_sms: null, imported_at: null, phone_trust: null, email_trust: null },
    ...{ phone_has_address: false, email_has_address: false },
    ...{ file_digests: '{}', file_orders: 0, file_spent: 0, created_at: createdAt },
  };
}

export function addressOf(json: string | null): CustomerAddress | null {
  return json === null ? null : JSON.parse(json);
}

export function tagsOf(customer: CustomerRow): string[] {
  return JSON.parse(customer.tags);
}

export function addTags(customer: CustomerRow, tags: string[]): void {
  customer.tags = JSON.stringify(distinctTags([...tagsOf(customer), ...tags]).slice(0, MAX_TAGS));
}

export function addNote(customer: CustomerRow, note: string, by: string | null = null): void {
  if (customer.note.includes(note)) return;
  customer.note_by = by;
  customer.note = `${customer.note}\n${note}`
    .trim()
    .slice(0, MAX_CUSTOMER_NOTE)
    .replace(/\p{Cs}$/u, '');
}

/** Takes in what another record of the same person has. A "no" to marketing on either counts. */
export function combine(into: CustomerRow, from: CustomerRow): void {
  const filled = ['name', 'town', 'other_phone', 'last_address', 'imported_address', 'imported_at'] as const;
  for (const part of [...filled, 'file_orders', 'file_spent'] as const)
    Object.assign(into, { [part]: into[part] || from[part] });
  for (const consent of ['accepts_email', 'accepts_sms'] as const)
    if (from[consent] !== null) into[consent] = Boolean(from[consent] && (into[consent] ?? true));
  addNote(into, from.note, from.note_by);
  addTags(into, tagsOf(from));
  into.file_digests = JSON.stringify({ ...JSON.parse(from.file_digests), ...JSON.parse(into.file_digests) });
  if (Number(from.created_at) < Number(into.created_at)) into.created_at = from.created_at;
}

/** A person can have two: one for their phone, and one for their e-mail address. */
export async function accountsOf({ phone, email }: Pick<CustomerRow, ContactKind>): Promise<Shopper[]> {
  return [
    ...(await shoppersWith('phone', phone ? [phone] : [])),
    ...(await shoppersWith('email', email ? [email] : [])),
  ];
}

/** A file gave its phone or e-mail address as one that may be a relative's, and its name doesn't say that it is theirs. */
export function mayBeAnothers(customer: CustomerRow, { contact, name }: Shopper): boolean {
  const trust = customer[`${kindOf(contact)}_trust`];
  return (trust === 'delivery' || trust === 'shared') && compareNames(customer.name, name) !== 'same';
}
