import type { JsonSchema } from '@porunai/domain/api/reference/json-schemas';
import { code, inline, type Links } from './prose';

// A JSON schema as a list of fields, in words.

/** In a request the few required fields are marked, and in an answer those that may be missing. */
export type Side = 'request' | 'answer';

const KINDS: Record<string, string> = {
  string: 'text',
  integer: 'whole number',
  boolean: 'true or false',
  date: 'day',
  'date-time': 'time',
  email: 'e-mail address',
  binary: 'file',
};

function choicesOf(schema: JsonSchema): JsonSchema[] | undefined {
  return schema.properties ? undefined : (schema.anyOf ?? schema.oneOf);
}

function itemsOf({ items }: JsonSchema): JsonSchema | undefined {
  return typeof items === 'object' && !Array.isArray(items) && Object.keys(items).length > 0
    ? items
    : undefined;
}

function limitsOf({ minimum, maximum, minLength, maxLength, minItems, maxItems }: JsonSchema): string {
  const least = minimum ?? ([minLength, minItems].find((count) => count && count > 1) as number | undefined);
  const most = maximum ?? maxLength ?? maxItems;
  // Some numbers are bounded only so that a rule can refuse them in its own words.
  if (most === undefined || (least ?? 0) < 0) return '';
  const range = least === undefined ? 'up to' : `${least.toLocaleString('en-IN')} to`;
  return ` (${range} ${most.toLocaleString('en-IN')}${maxLength ? ' characters' : ''})`;
}

/** In Markdown. */
function typeOf(schema: JsonSchema): string {
  if (schema.$ref) return `\`${schema.$ref.split('/').at(-1)}\``;
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => `\`${value}\``).join(', ');
  const choices = choicesOf(schema);
  if (choices) return [...new Set(choices.map(typeOf))].join(' or ') + limitsOf(schema);
  if (schema['x-unit']) return String(schema['x-unit']);
  const items = itemsOf(schema);
  if (items) return `list${limitsOf(schema)} of ${items.properties ? 'objects' : typeOf(items)}`;
  const kinds = [schema.format ?? schema.type ?? 'anything'].flat();
  return (
    kinds.map((kind) => (kind === 'array' ? 'list' : (KINDS[kind] ?? kind))).join(' or ') + limitsOf(schema)
  );
}

/** The objects that a value is, or holds. */
function objectsIn(schema: JsonSchema): JsonSchema[] {
  if (schema.properties) return [schema];
  const inner = choicesOf(schema) ?? [itemsOf(schema) ?? schema.additionalProperties];
  return inner.flatMap((one) => (typeof one === 'object' ? objectsIn(one) : []));
}

/** A field that may be null has its words on the other choice. */
function descriptionOf(schema: JsonSchema): string {
  const words = [schema, ...(choicesOf(schema) ?? []), itemsOf(schema)].map((one) => one?.description);
  return [...new Set(words)].filter(Boolean).join(' ');
}

export function field(
  name: string,
  schema: JsonSchema,
  isRequired: boolean,
  side: Side,
  links: Links,
): string {
  const hasDefault = schema.default !== undefined && String(schema.default) !== '';
  const facts = [
    typeOf(schema),
    hasDefault && `\`${String(schema.default)}\` if left out`,
    side === 'answer' && !isRequired && 'not always there',
  ];
  const mark = side === 'request' && isRequired ? ' <b>required</b>' : '';
  const words = descriptionOf(schema);
  return (
    `<li>${code(name)}${mark} <small>${inline(facts.filter(Boolean).join('; '), links)}</small>` +
    `${words && `<p>${inline(words, links)}</p>`}${fieldsOf(schema, side, links)}</li>`
  );
}

function fieldsOf(schema: JsonSchema, side: Side, links: Links): string {
  const lists = objectsIn(schema).map(({ properties = {}, required = [] }) => {
    const rows = Object.entries(properties).map(([name, one]) =>
      field(name, one as JsonSchema, required.includes(name), side, links),
    );
    return `<ul class="fields">${rows.join('')}</ul>`;
  });
  return lists.join('<p>Or:</p>');
}

/** A whole body. */
export function shapeOf(schema: JsonSchema, side: Side, links: Links): string {
  const type = schema.properties ? '' : `${typeOf(schema).replace(/^./, (first) => first.toUpperCase())}.`;
  const words = `${type} ${descriptionOf(schema)}`.trim();
  return (words && `<p>${inline(words, links)}</p>`) + fieldsOf(schema, side, links);
}
