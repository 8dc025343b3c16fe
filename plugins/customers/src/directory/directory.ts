import { customers, pastOrders, purchases, type CustomerRow } from '../tables';
import { blankCustomer, combine, CONTACT_KINDS, kindOf, type ContactKind } from './customer';
import { fingerprintOf, recount, saveCustomers } from './store';

type Wanted = (string | null | undefined)[];

/** Some customers, read once, changed in memory and saved together. Each phone and e-mail address has one holder. */
export interface Directory {
  /** Reads the holders of these phones and e-mail addresses. What it has read before stays as it is in memory. */
  load(contacts: Wanted): Promise<void>;
  holderOf(contact: string | null | undefined): CustomerRow | undefined;
  add(createdAt: Date): CustomerRow;
  /** What was trusted of their earlier one goes with it. */
  setContact(customer: CustomerRow, kind: ContactKind, contact: string | null): void;
  /** Makes one person of someone known only by phone and someone known only by e-mail. */
  merge(byPhone: CustomerRow, byEmail: CustomerRow): CustomerRow;
  /** The id that a customer has after the merges so far. */
  currentId(id: string): string;
  save(): Promise<void>;
}

async function moveOrders(from: string, into: string): Promise<void> {
  await purchases().where({ customer_id: from }).update({ customer_id: into });
  await pastOrders()
    .where({ customer_id: from })
    .whereNotIn('number', pastOrders().select('number').where({ customer_id: into }))
    .update({ customer_id: into });
  await customers().where({ id: from }).delete();
}

export function newDirectory(): Directory {
  const rows = new Map<string, CustomerRow>();
  const stored = new Map<string, string>();
  const holders = new Map<string | null | undefined, CustomerRow>();
  const mergedInto = new Map<string, string>();
  /** Those who gave up a phone or an e-mail address, which must be free before another row takes it. */
  const losers = new Set<string>();

  function setContact(customer: CustomerRow, kind: ContactKind, contact: string | null): void {
    if (holders.delete(customer[kind])) losers.add(customer.id);
    customer[kind] = contact;
    customer[`${kind}_trust`] = null;
    customer[`${kind}_has_address`] = false;
    if (contact) holders.set(contact, customer);
  }

  function currentId(id: string): string {
    const next = mergedInto.get(id);
    return next ? currentId(next) : id;
  }

  return {
    setContact,
    currentId,
    holderOf: (contact) => holders.get(contact),

    async load(contacts) {
      for (const kind of CONTACT_KINDS) {
        const wanted = contacts.filter((one) => one && kindOf(one) === kind && !holders.has(one)) as string[];
        for (const row of wanted.length > 0 ? await customers().whereIn(kind, wanted) : []) {
          if (stored.has(row.id)) continue;
          stored.set(row.id, fingerprintOf(row));
          rows.set(row.id, row);
          for (const contact of [row.phone, row.email]) if (contact) holders.set(contact, row);
        }
      }
    },

    add(createdAt) {
      const customer = blankCustomer(createdAt);
      rows.set(customer.id, customer);
      return customer;
    },

    merge(byPhone, byEmail) {
      const { email, email_trust, email_has_address } = byEmail;
      combine(byPhone, byEmail);
      setContact(byEmail, 'email', null);
      setContact(byPhone, 'email', email);
      rows.delete(byEmail.id);
      mergedInto.set(byEmail.id, byPhone.id);
      return Object.assign(byPhone, { email_trust, email_has_address });
    },

    async save() {
      if (losers.size > 0)
        await customers()
          .whereIn('id', [...losers])
          .update({ phone: null, email: null });
      const isChanged = (row: CustomerRow): boolean =>
        losers.has(row.id) || stored.get(row.id) !== fingerprintOf(row);
      await saveCustomers([...rows.values()].filter(isChanged));
      for (const from of mergedInto.keys()) await moveOrders(from, currentId(from));
      await recount([...mergedInto.keys()].map(currentId));
    },
  };
}
