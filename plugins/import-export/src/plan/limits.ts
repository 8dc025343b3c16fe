import { host } from '@porunai/kit/host';
import type { CellLocation, Issue } from '../parse/parsed-file';
import { issueAt } from '../import/messages';

// The lengths and counts that the content types allow, which Strapi itself checks only when a form is saved.

type Model = `api::${string}.${string}` | `shop.${string}`;

export function limitOf(model: Model, field: string): number {
  const attribute = host().getModel(model).attributes[field] as
    | { maxLength?: number; max?: number }
    | undefined;
  return attribute?.maxLength ?? attribute?.max ?? Infinity;
}

export function lengthProblems(model: Model, field: string, value: unknown, place: CellLocation): Issue[] {
  if (typeof value !== 'string') return [];
  const [{ length }, limit] = [value.normalize(), limitOf(model, field)];
  return length > limit ? [issueAt(place, 'tooLong', { length, limit })] : [];
}
