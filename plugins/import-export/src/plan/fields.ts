import { uidOf, type GroupKind } from '@porunai/catalogue/service';
import { IMPORT_HEADINGS, nameKey, type ImportField } from '@porunai/domain/catalogue/import-fields';
import { isBlank } from '@porunai/domain/validation/content-errors';
import type { ProductValues } from '../parse/parsed-file';
import { issueAt } from '../import/messages';
import { zonesCell } from '../cell-formats/zones';
import { comparable, cut, shown } from './field-values';
import { lengthProblems } from './limits';
import { locatedFields } from './product-matching';
import type { PlanContext, ProductPlan } from './plan';

// What becomes of a product's own fields. One that the file says nothing of is left alone.

const DECIDED_ELSEWHERE = ['handle', 'onSale', 'category', 'district', 'zones'];
const SUBTITLE_LENGTH = 100;

export function recordFieldChange(plan: ProductPlan, field: ImportField, from: unknown, to: unknown): void {
  if (plan.target.before) plan.changes.push({ pack: '', field: IMPORT_HEADINGS[field], ...shown(from, to) });
}

function valueBefore({ target }: ProductPlan, field: string): unknown {
  return (target.before as Record<string, unknown> | undefined)?.[field];
}

export function setField(plan: ProductPlan, field: keyof ProductValues, value: unknown): void {
  const before = valueBefore(plan, field);
  if (comparable(field, before) === comparable(field, value)) return;
  plan.fields[field] = value;
  recordFieldChange(plan, field, before, value);
}

/** A name in another case or spacing is the same name. Only the shop's own export, by SKU or slug, can correct that. */
function keepsName({ target: { before, parsed, isByName } }: ProductPlan, { format }: PlanContext): boolean {
  if (!before) return false;
  return (
    Boolean(isByName) ||
    (format !== 'porunai' && nameKey(parsed.name?.value ?? '') === nameKey(before.name ?? ''))
  );
}

function planGroup(plan: ProductPlan, kind: GroupKind, { choices, findGroup }: PlanContext): void {
  const [parsed, had] = [plan.target.parsed[kind], plan.target.before?.[kind]?.name];
  const fallback = !parsed && !had && choices[kind];
  const typed = parsed?.value ?? fallback;
  if (!typed) return;
  const place = parsed ?? { row: plan.target.parsed.row, column: '' };
  const group = findGroup(kind, typed);
  if (!group) plan.repeated.push(issueAt(place, 'unknownDistrict', { name: typed }));
  if (!group || group.name === had) return;
  plan.groups[kind] = group;
  recordFieldChange(plan, kind, had, group.name);
}

function planZones(plan: ProductPlan): void {
  const zones = plan.target.parsed.zones?.value;
  const [from, to] = [zonesCell(plan.target.before?.zones), zonesCell(zones)];
  if (!zones || from === to) return;
  plan.fields.zones = zones;
  recordFieldChange(plan, 'zones', from, to);
}

export function planFields(plan: ProductPlan, context: PlanContext): void {
  for (const [field, located] of locatedFields(plan.target.parsed)) {
    if (DECIDED_ELSEWHERE.includes(field) || (field === 'name' && keepsName(plan, context))) continue;
    setField(plan, field, located.value);
    if (field in plan.fields)
      plan.problems.push(...lengthProblems(uidOf('product'), field, located.value, located));
  }
  planGroup(plan, 'category', context);
  planGroup(plan, 'district', context);
  planZones(plan);

  // Shopify has no subtitle, and most lists neither. A description's opening serves.
  const description = String(plan.target.parsed.description?.value ?? '');
  const subtitle = cut(description.split(/(?<=[\p{L}\p{M}]{3}[.!?])\s|\n/u, 1)[0] ?? '', SUBTITLE_LENGTH);
  const { hsn, gstPercent } = context.choices;
  const isOwnExport = context.format === 'porunai' && plan.target.before && !('description' in plan.fields);
  for (const [field, value] of Object.entries({ subtitle: isOwnExport ? '' : subtitle, hsn, gstPercent })) {
    if (!isBlank(value) && isBlank(plan.fields[field] ?? valueBefore(plan, field)))
      setField(plan, field as keyof ProductValues, value);
  }
}
