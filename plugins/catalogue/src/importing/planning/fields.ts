import { tidyParagraphs } from '@porunai/domain/validation/fields';
import { IMPORT_HEADINGS, nameKey, type ImportField } from '@porunai/domain/catalogue/import-fields';
import { isBlank } from '@porunai/domain/validation/content-errors';
import { uidOf, type GroupKind } from '../../stored';
import type { ProductValues, Said } from '../catalogue-file';
import { remarkAt } from '../import-sentences';
import { zonesCell } from '../zones-cell';
import { lengthProblems, limitOf } from './limits';
import { sayings } from './matching';
import type { Circumstances, ProductPlan } from './plan';

// What becomes of a product's own fields. One that the file says nothing of is left alone.

const DECIDED_ELSEWHERE = ['handle', 'onSale', 'category', 'district', 'zones'];
const QUESTION_PARTS = ['question', 'answer', 'questionTa', 'answerTa'] as const;
const SUBTITLE_LENGTH = 100;
const SHOWN_LENGTH = 80;

type Question = Partial<Record<(typeof QUESTION_PARTS)[number], string | null>>;

function cut(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length <= length ? line : `${line.slice(0, length).replace(/,? \S*$|\p{Cs}$/u, '')}…`;
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!Array.isArray(value)) return String(value ?? '');
  return value.flatMap((faq: Question) => QUESTION_PARTS.flatMap((part) => faq[part] || [])).join(' ');
}

/** Two long texts are shown from shortly before they part, or a change near the end would look like none. */
function shown(before: unknown, after: unknown): { from: string; to: string } {
  const [from, to] = [inWords(before), inWords(after)];
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const start = same > SHOWN_LENGTH / 2 ? from.lastIndexOf(' ', same - SHOWN_LENGTH / 4) + 1 : 0;
  const excerpt = (text: string): string => (start ? '…' : '') + cut(text.slice(start), SHOWN_LENGTH);
  return { from: excerpt(from), to: excerpt(to) };
}

/** Equal for two values that differ only as a trip through a spreadsheet makes them. */
function comparable(field: string, value: unknown): unknown {
  if (Array.isArray(value))
    return JSON.stringify(
      value.map((faq: Question) => QUESTION_PARTS.map((part) => comparable(part, faq[part] ?? ''))),
    );
  if (typeof value !== 'string') return value;
  return field === 'hsn' ? value.replace(/[ .]/g, '') : tidyParagraphs(value).replace(/[^\S\n]+/g, ' ');
}

export function noteFieldChange(plan: ProductPlan, field: ImportField, from: unknown, to: unknown): void {
  if (plan.target.before) plan.changes.push({ pack: '', field: IMPORT_HEADINGS[field], ...shown(from, to) });
}

function valueBefore({ target }: ProductPlan, field: string): unknown {
  return (target.before as Record<string, unknown> | undefined)?.[field];
}

export function setField(plan: ProductPlan, field: keyof ProductValues, value: unknown): void {
  const before = valueBefore(plan, field);
  if (comparable(field, before) === comparable(field, value)) return;
  plan.fields[field] = value;
  noteFieldChange(plan, field, before, value);
}

function checkLengths(plan: ProductPlan, field: string, saying: Said<unknown>): void {
  plan.problems.push(...lengthProblems(uidOf('product'), field, saying.value, saying));
  if (!Array.isArray(saying.value)) return;
  const limit = limitOf(uidOf('product'), field);
  if (saying.value.length > limit) plan.problems.push(remarkAt(saying, 'tooManyQuestions', { limit }));
  for (const faq of saying.value as Question[])
    plan.problems.push(
      ...QUESTION_PARTS.flatMap((part) => lengthProblems('shop.question', part, faq[part], saying)),
    );
}

/** A name in another case or spacing is the same name. Only the shop's own export, by SKU or slug, can correct that. */
function keepsName({ target: { before, said, isByName } }: ProductPlan, { format }: Circumstances): boolean {
  if (!before) return false;
  return (
    Boolean(isByName) ||
    (format !== 'porunai' && nameKey(said.name?.value ?? '') === nameKey(before.name ?? ''))
  );
}

function planGroup(plan: ProductPlan, kind: GroupKind, { choices, findGroup }: Circumstances): void {
  const [said, had] = [plan.target.said[kind], plan.target.before?.[kind]?.name];
  const fallback = !said && !had && choices[kind];
  const typed = said?.value ?? fallback;
  if (!typed) return;
  const place = said ?? { row: plan.target.said.row, column: '' };
  const tooLong = lengthProblems(uidOf(kind), 'name', typed, place);
  plan.problems.push(...tooLong);
  if (tooLong.length > 0) return;

  const group = findGroup(kind, typed);
  if (!group) plan.repeated.push(remarkAt(place, 'unknownDistrict', { name: typed }));
  if (!group || group.name === had) return;
  plan.groups[kind] = group;
  noteFieldChange(plan, kind, had, group.name);
}

function planZones(plan: ProductPlan): void {
  const zones = plan.target.said.zones?.value;
  const [from, to] = [zonesCell(plan.target.before?.zones), zonesCell(zones)];
  if (!zones || from === to) return;
  plan.fields.zones = zones;
  noteFieldChange(plan, 'zones', from, to);
}

export function planFields(plan: ProductPlan, circumstances: Circumstances): void {
  for (const [field, saying] of sayings(plan.target.said)) {
    if (DECIDED_ELSEWHERE.includes(field) || (field === 'name' && keepsName(plan, circumstances))) continue;
    setField(plan, field, saying.value);
    if (field in plan.fields) checkLengths(plan, field, saying);
  }
  planGroup(plan, 'category', circumstances);
  planGroup(plan, 'district', circumstances);
  planZones(plan);

  // Shopify has no subtitle, and most lists neither. A description's opening serves.
  const description = String(plan.target.said.description?.value ?? '');
  const subtitle = cut(description.split(/(?<=[\p{L}\p{M}]{3}[.!?])\s|\n/u, 1)[0] ?? '', SUBTITLE_LENGTH);
  const { hsn, gstPercent } = circumstances.choices;
  const isOwnExport =
    circumstances.format === 'porunai' && plan.target.before && !('description' in plan.fields);
  for (const [field, value] of Object.entries({ subtitle: isOwnExport ? '' : subtitle, hsn, gstPercent })) {
    if (!isBlank(value) && isBlank(plan.fields[field] ?? valueBefore(plan, field)))
      setField(plan, field as keyof ProductValues, value);
  }
}
