import type { Answer } from '@porunai/domain/api/contract';
import type { CustomerAddress } from '@porunai/domain/api/customers/customers';
import { UNNAMED } from './parties';
import { addressOf } from '../fulfilment/label-content';
import { shippingAddressOf } from '../queries/addresses';
import { orders } from '../tables';
import { businessOf } from '../queries/views';

const ORDERS_READ = 20;
const ADDRESSES = 3;

type KnownBuyer = Answer<'GET /api/admin/buyer'>;
type Lookup = (
  phone: string,
) => Promise<{ name: string; email: string; address?: CustomerAddress } | undefined>;

let findElsewhere: Lookup | undefined;

/** The plugin that keeps imported customers says here who they are. */
export function registerKnownBuyers(lookup: Lookup): void {
  findElsewhere = lookup;
}

/** So that a regular's order needs only their number. */
export async function knownBuyer(phone: string): Promise<KnownBuyer> {
  const known = await fromOrders(phone);
  const other = known.addresses.length === 0 && (await findElsewhere?.(phone));
  if (!other) return known;
  const { name, email, address } = other;
  return {
    buyer: known.buyer ?? { name, email, language: 'en' },
    addresses: address ? [{ ...address, email: '', city: address.district, zip: address.postalCode }] : [],
  };
}

async function fromOrders(phone: string): Promise<KnownBuyer> {
  const rows = await orders()
    .where({ buyer_phone: phone })
    // A guest who never paid may have typed anybody's number.
    .whereNot((unpaid) => unpaid.where({ channel: 'web', account_id: null, sales: 0 }))
    .orderBy('serial', 'desc')
    .limit(ORDERS_READ);
  const [latest] = rows;
  const own = rows.filter((row) => !row.is_collected && row.gift_note === null);
  const different = own.filter((row, at) => own.findIndex((one) => addressOf(one) === addressOf(row)) === at);
  return {
    buyer: latest
      ? {
          name: rows.find((row) => row.buyer_name !== UNNAMED)?.buyer_name ?? '',
          // Anyone can type this number at checkout, so a shopper's address is no proof of where its owner reads mail.
          email: rows.find((row) => row.channel !== 'web')?.buyer_email ?? '',
          language: latest.buyer_language === 'ta' ? 'ta' : 'en',
          business: businessOf(latest),
        }
      : null,
    addresses: different.slice(0, ADDRESSES).map(shippingAddressOf),
  };
}
