import { anyContains } from '@porunai/kit/db/text-search';
import { host } from '@porunai/kit/host';
import type { Knex } from 'knex';
import { uidOf } from '../entries/repository';
import { productsWithBarcode } from '../products/barcodes';

// Strapi looks for what was typed as one run of letters. Here the CMS's searches get the rule of the panel's.

interface Model {
  uid: string;
  tableName: string;
  attributes: Record<string, { type: string; columnName?: string; searchable?: boolean }>;
}

type Where = Record<string, unknown>;

const LONGEST_SEARCH = 200;
const TEXT_TYPES = ['string', 'text', 'uid', 'email', 'enumeration', 'richtext'];
const NUMBER_TYPES = ['integer', 'biginteger', 'float', 'decimal', 'increments'];

function idsWithWords({ tableName, attributes }: Model, fields: string[], typed: string): Knex.QueryBuilder {
  const knex = host().db.connection;
  const columns = fields.map((field) =>
    knex.raw('cast(?? as text)', [attributes[field]?.columnName ?? field]),
  );
  return knex(tableName)
    .select('id')
    .where(anyContains(columns, typed.slice(0, LONGEST_SEARCH)));
}

/** A list's search reads every text of an entry and, for a number, its numbers too. A product is also found by a SKU or a barcode. */
function listSearch(model: Model, typed: string): Where {
  const types = Number.isNaN(Number(typed)) ? TEXT_TYPES : [...TEXT_TYPES, ...NUMBER_TYPES];
  const fields = Object.entries(model.attributes)
    .filter(
      ([name, { type, searchable = true }]) => searchable && types.includes(type) && name !== 'documentId',
    )
    .map(([name]) => name);
  const byWords = { id: { $in: idsWithWords(model, fields, typed) } };
  if (model.uid !== uidOf('product')) return byWords;
  const owners = host().db.connection('catalogue_skus').select('product_id');
  const byBarcode = { id: { $in: productsWithBarcode(host().db.connection, typed) } };
  return {
    $or: [byWords, byBarcode, { documentId: { $in: owners.whereRaw('lower(sku) = lower(?)', [typed]) } }],
  };
}

/** A relation's picker adds a clause such as `{name: {$containsi: typed}}`. */
function withPickerSearch(model: Model, where: Where): Where {
  if (Array.isArray(where.$and))
    return { ...where, $and: where.$and.map((clause) => withPickerSearch(model, clause)) };
  const [field = '', ...others] = Object.keys(where);
  const typed = (where[field] as { $containsi?: unknown } | null | undefined)?.$containsi;
  const isSearch = typeof typed === 'string' && others.length === 0 && model.attributes[field]?.columnName;
  return isSearch ? { id: { $in: idsWithWords(model, [field], typed) } } : where;
}

function searchByWords({ model, params }: { model: Model; params?: { _q?: unknown; where?: Where } }): void {
  if (params?.where) params.where = withPickerSearch(model, params.where);
  if (typeof params?._q !== 'string') return;
  const typed = params._q.replaceAll('\0', '').trim();
  delete params._q;
  if (typed) params.where = { $and: [params.where ?? {}, listSearch(model, typed)] };
}

export function registerCmsSearch(): void {
  host().db.lifecycles.subscribe({ beforeFindMany: searchByWords, beforeCount: searchByWords });
}
