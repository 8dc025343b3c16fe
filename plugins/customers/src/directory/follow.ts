import { setImmediate } from 'node:timers/promises';
import { countChangedShoppers, shoppersWith, takeChangedShoppers } from '@porunai/accounts/service';
import { compareNames } from '@porunai/domain/identity/names';
import { countChangedPurchases, takeChangedPurchases, type Purchase } from '@porunai/orders/service';
import { customers, purchases, type CustomerRow, type PurchaseRow, type StoredCustomer } from '../tables';
import { accountsOf, kindOf } from './customer';
import { newDirectory, type Directory } from './directory';
import { BATCH, recount, withCustomersLocked } from './store';

// Checkout and signing in only leave a mark on their own row. The list takes in what is marked before it is read.

function customerFor(directory: Directory, contact: string, name: string, createdAt: Date): CustomerRow {
  const holder = directory.holderOf(contact);
  // The phone was only that of someone's address, and now its owner has come.
  const isAnothers =
    holder?.phone === contact &&
    holder.phone_trust === 'delivery' &&
    compareNames(holder.name, name) === 'different';
  if (holder && !isAnothers) return holder;
  if (holder) {
    directory.setContact(holder, 'phone', null);
    holder.other_phone = contact;
  }
  const customer = directory.add(createdAt);
  directory.setContact(customer, kindOf(contact), contact);
  return customer;
}

async function followShoppers(): Promise<number> {
  const { taken, shoppers } = await takeChangedShoppers(BATCH);
  const directory = newDirectory();
  await directory.load(shoppers.map(({ contact }) => contact));
  for (const { contact, name, createdAt } of shoppers) {
    const customer = customerFor(directory, contact, name, createdAt);
    // A later file is compared with an imported name, so whoever signs in doesn't replace it.
    if (name && !(customer.imported_at && customer.name)) customer.name = name;
  }
  await directory.save();
  return taken;
}

/** The admin has entered both for one buyer. Anyone can type any phone at checkout, so that ties nothing together. */
function tieTogether(directory: Directory, { name, phone, email, createdAt }: Purchase): void {
  if (!phone || !email) return;
  const byEmail = directory.holderOf(email);
  const isSame = byEmail && !byEmail.phone && compareNames(byEmail.name, name) === 'same';
  if (isSame && !directory.holderOf(phone)) return directory.setContact(byEmail, 'phone', phone);
  const byPhone = customerFor(directory, phone, name, createdAt);
  if (byPhone.email || compareNames(byPhone.name, name) === 'different') return;
  if (!byEmail) directory.setContact(byPhone, 'email', email);
  else if (isSame) directory.merge(byPhone, byEmail);
}

/** A mistyped phone or e-mail address goes again when the order that brought it is corrected. */
async function dropMistyped(
  directory: Directory,
  before: PurchaseRow,
  { phone, email }: Purchase,
): Promise<void> {
  const customer = directory.holderOf(before.contact);
  if (!customer?.phone || !customer.email) return;
  const kind =
    (before.email !== email && 'email') || (before.contact !== phone && before.contact !== email && 'phone');
  const old = kind === 'email' ? before.email : before.contact;
  if (!kind || !old || customer[kind] !== old || customer[`${kind}_trust`]) return;
  const isUsedElsewhere = await purchases()
    .where({ customer_id: customer.id, [kind === 'email' ? 'email' : 'contact']: old })
    .whereNot({ order_id: before.order_id })
    .first();
  if (!isUsedElsewhere && (await shoppersWith(kind, [old])).length === 0)
    directory.setContact(customer, kind, null);
}

/** An order that the admin entered goes by its phone, unless that is another's and the e-mail address is this buyer's. */
function contactOfManual(directory: Directory, { name, phone, email }: Purchase): string | null {
  const nameAt = (contact: string | null): string => directory.holderOf(contact)?.name ?? '';
  const isAnothers =
    compareNames(nameAt(phone), name) === 'different' && compareNames(nameAt(email), name) === 'same';
  return isAnothers ? email : (phone ?? email);
}

/** An order whose buyer was not corrected stays with its customer, however the office has renamed them since. */
function sameHolder(
  directory: Directory,
  { name, phone, email }: Purchase,
  before: PurchaseRow | undefined,
): CustomerRow | undefined {
  const holder = directory.holderOf(before?.contact);
  const isUnchanged =
    before?.name === name && before.email === email && [phone, email].includes(before.contact);
  return isUnchanged && holder?.id === before.customer_id ? holder : undefined;
}

function noteDetails(customer: CustomerRow, purchase: Purchase, before: PurchaseRow | undefined): void {
  const { name, phone, address, createdAt } = purchase;
  if (!customer.name || customer.name === before?.name) customer.name = name;
  const latest = (customer as Partial<StoredCustomer>).last_order_at;
  if (before && Number(createdAt) < Number(latest)) return;
  if (phone && phone !== customer.phone) customer.other_phone = phone;
  if (!address) return;
  customer.last_address = JSON.stringify(address);
  // An order has no town of its own, but its street may still name the one that a file gave.
  if (!customer.town || !address.street.includes(customer.town)) customer.town = address.district;
}

/** Someone who was only a mistyped number has nothing left once their order is corrected. */
async function removeIfEmpty(id: string): Promise<void> {
  const customer = await customers().where({ id, imported_at: null, note: '', tags: '[]' }).first();
  if (!customer || (await purchases().where({ customer_id: id }).first())) return;
  if ((await accountsOf(customer)).length === 0) await customers().where({ id }).delete();
}

/** Whose purchase it is, and by which phone or e-mail address. `proved` has that of each account. */
async function buyerOf(
  directory: Directory,
  purchase: Purchase,
  before: PurchaseRow | undefined,
  proved: Map<string, string>,
): Promise<{ contact: string; customer: CustomerRow } | undefined> {
  const { accountId, isGuest, isPaidFor, name, phone, createdAt } = purchase;
  const at = (contact?: string | null, known?: CustomerRow): Awaited<ReturnType<typeof buyerOf>> =>
    contact ? { contact, customer: known ?? customerFor(directory, contact, name, createdAt) } : undefined;
  if (accountId) return at(proved.get(accountId));
  // A guest is listed once they have paid, and what they typed ties nothing together and takes nobody's phone.
  if (isGuest) return before || isPaidFor ? at(phone, directory.holderOf(phone)) : undefined;

  const holder = sameHolder(directory, purchase, before);
  if (holder) return at(before?.contact, holder);
  const contact = contactOfManual(directory, purchase);
  if (contact && before) await dropMistyped(directory, before, purchase);
  if (contact === phone) tieTogether(directory, purchase);
  return at(contact);
}

async function followPurchases(): Promise<number> {
  const changed = await takeChangedPurchases(BATCH);
  if (changed.length === 0) return 0;
  const shoppers = await shoppersWith(
    'id',
    changed.flatMap(({ accountId }) => accountId ?? []),
  );
  const proved = new Map(shoppers.map(({ id, contact }) => [id, contact]));
  const known = await purchases().whereIn(
    'order_id',
    changed.map(({ orderId }) => orderId),
  );
  const earlier = new Map(known.map((row) => [row.order_id, row]));

  const directory = newDirectory();
  await directory.load(
    changed.flatMap(({ accountId, phone, email }) => (accountId ? proved.get(accountId) : [phone, email])),
  );
  await directory.load(known.map(({ contact }) => contact));
  const rows: (PurchaseRow & { customer_id: string })[] = [];
  for (const purchase of changed) {
    const { orderId: order_id, name, email, stands, spent, owed, createdAt } = purchase;
    const before = earlier.get(order_id);
    if (before?.customer_id === null) continue;
    const { contact, customer } = (await buyerOf(directory, purchase, before, proved)) ?? {};
    if (!contact || !customer) continue;
    noteDetails(customer, purchase, before);
    const buyer = { customer_id: customer.id, contact, name, email };
    rows.push({ order_id, ...buyer, stands, spent, owed, created_at: createdAt });
  }

  await directory.save();
  for (const row of rows) row.customer_id = directory.currentId(row.customer_id);
  if (rows.length > 0) await purchases().insert(rows).onConflict('order_id').merge();
  const buyers = new Set(rows.map((row) => row.customer_id));
  const former = known.flatMap(({ customer_id: id }) =>
    id && !buyers.has(id) ? directory.currentId(id) : [],
  );
  await recount([...buyers, ...former]);
  for (const id of former) await removeIfEmpty(id);
  return changed.length;
}

const SOURCES = [
  [countChangedShoppers, followShoppers],
  [countChangedPurchases, followPurchases],
] as const;

/** Takes in every account and order that is new or changed, a batch to a transaction. */
export async function catchUp(): Promise<void> {
  for (const [count, follow] of SOURCES) {
    if ((await count()) === 0) continue;
    while ((await withCustomersLocked(follow)) === BATCH) await setImmediate();
  }
}

/** A stop waits for a turn to end. */
const LONGEST_TURN_MS = 2000;
/** So many new ones between two turns are a rush, which gets all of the server's time. */
const RUSH = 20;
const lastSeen = new Map<unknown, number>();

/** For a job, so that whoever opens the list waits for little. */
export async function shortenBacklog(): Promise<void> {
  const until = performance.now() + LONGEST_TURN_MS;
  for (const [count, follow] of SOURCES) {
    let left = await count();
    const isRush = left - (lastSeen.get(follow) ?? 0) >= RUSH;
    for (; !isRush && left >= BATCH && performance.now() < until; left -= BATCH) {
      await withCustomersLocked(follow);
      await setImmediate();
    }
    lastSeen.set(follow, left);
  }
}
