import fs from 'node:fs';
import { parseCatalogue } from '../../../plugins/import-export/src/parse/parse-catalogue';

export const SELLER_FILES = new URL('../../seller-files/', import.meta.url);

export function sellerFile(name) {
  return fs.readFileSync(new URL(`${name}.csv`, SELLER_FILES));
}

function valuesOf(saying) {
  return Object.fromEntries(
    Object.entries(saying).flatMap(([field, said]) => (said?.column ? [[field, said.value]] : [])),
  );
}

function packLine({ size, variant, price, stock, sku }) {
  const parts = [
    size && `${size.value}${size.unit}`,
    variant,
    price && `₹${price / 100}`,
    stock >= 0 && `×${stock}`,
    sku && `#${sku}`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** Reads a file as on 25 December 2026. `lines` has "Halwa: 250g ₹180 ×12 #SKU, …" for each product, without its refused packs. */
export async function read(content, options = {}) {
  const file = await parseCatalogue(Buffer.from(content), options, new Date('2026-12-25T06:00Z'));
  const products = file.products.map((product) => ({
    ...valuesOf(product),
    pictures: product.pictures.map(({ value }) => value),
    packs: product.packs.filter((pack) => !pack.isRefused).map(valuesOf),
  }));
  const told = (remarks) => remarks.map(({ row, column, message }) => `${row} ${column}: ${message}`);
  return {
    ...file,
    products,
    lines: products.map(({ name = '', packs }) => `${name}: ${packs.map(packLine).join(', ')}`.trim()),
    problems: told(file.problems),
    warnings: told(file.warnings),
  };
}

/** The lines of a file that must have no problem. */
export async function linesOf(content, options) {
  const { lines, problems } = await read(content, options);
  return problems.length > 0 ? problems : lines;
}
