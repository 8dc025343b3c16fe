import type { ProductFault } from '@porunai/domain/product-rules';
import { errors } from '@strapi/utils';

/** One write through Strapi's document service, which every save in the admin goes through. */
export interface Write {
  action: 'create' | 'update' | 'clone' | 'delete';
  params: {
    documentId?: string;
    data?: { name?: string | null; slug?: string | null; revision?: number | null };
  };
  run(): Promise<{ documentId?: string } | null>;
}

/** In this shape the admin shows each message under its own field. */
export function validationError(faults: ProductFault[]): Error {
  const messages = new Set(faults.map((fault) => fault.message));
  return new errors.ValidationError([...messages].join(' '), {
    errors: faults.map(({ path, message }) => ({ path: path.map(String), message, name: 'ValidationError' })),
  });
}

/** Drops NUL, which PostgreSQL refuses, and stray spaces in a name, which things are looked up by. */
export function tidy({ params }: Write): void {
  if (!params.data) return;
  const fields = Object.entries(params.data).map(([field, value]: [string, unknown]) => {
    if (typeof value !== 'string') return [field, value];
    const text = value.replaceAll('\0', '');
    return [field, field === 'name' ? text.replace(/\s+/g, ' ').trim() : text];
  });
  params.data = Object.fromEntries(fields);
}
