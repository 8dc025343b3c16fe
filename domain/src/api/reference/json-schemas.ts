import * as z from 'zod';
import { group, product, productDetail } from '../catalogue/products';
import { user } from '../customers/accounts';
import { shownPack } from '../customers/packs';
import { order } from '../orders/order';
import { orderOutline } from '../orders/order-parts/outline';
import { picture } from '../shapes';
import { sharedFactsOf } from './shared-fields';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** What many answers share is written once, under a name that a generated client can use. */
const NAMED = {
  User: user,
  Group: group,
  Product: product,
  ProductDetail: productDetail,
  Order: order,
  OrderOutline: orderOutline,
  ShownPack: shownPack,
  Picture: picture,
};

const names = z.registry<{ id: string }>();
for (const [id, schema] of Object.entries(NAMED)) names.add(schema, { id });

/** A field's own schema says what may be sent; its limits are on the stages that follow it. */
function limitsOf(schema: z.core.$ZodType): JsonSchema {
  const checkedBy = z.globalRegistry.get(schema)?.checkedBy as z.ZodType | undefined;
  if (checkedBy) return { anyOf: undefined, type: 'string', ...limitsOf(checkedBy) };
  if (schema instanceof z.ZodPipe) {
    // A long list is refused by its length before its items are looked at.
    const items = schema.out instanceof z.ZodArray && { items: jsonSchemaOf(schema.out).items };
    const choices = schema.out instanceof z.ZodEnum && { enum: schema.out.options, maxLength: undefined };
    return {
      ...limitsOf(schema.in),
      ...limitsOf(schema.out),
      ...items,
      ...choices,
      ...sharedFactsOf(schema),
    };
  }
  if (schema instanceof z.ZodDefault) return { default: schema.def.defaultValue };
  // A pattern is a closer limit than the room that was left for spaces and dashes.
  if (schema instanceof z.ZodString && schema.format === 'regex') return { maxLength: undefined };
  return schema instanceof z.ZodString && schema.maxLength !== null ? { maxLength: schema.maxLength } : {};
}

/** zod takes a field that is tidied twice, such as an amount, for an optional one. So each field is tried. */
function requiredOf(schema: z.core.$ZodType): JsonSchema {
  if (!(schema instanceof z.ZodObject)) return {};
  const fields = Object.entries<z.ZodType>(schema.shape);
  return {
    required: fields.filter(([, field]) => !field.safeParse(undefined).success).map(([name]) => name),
  };
}

/** An order or a quote needs one of two fields. Its refinement says so, which zod can't translate. */
function choiceOfGoods({ properties }: JsonSchema): JsonSchema {
  if (!properties?.items || !properties.recipients) return {};
  return {
    anyOf: ['items', 'recipients'].map((name) => ({
      type: 'object',
      properties: { [name]: { type: 'array' } },
      required: [name],
    })),
  };
}

/** The shop also takes a number for a text, and a word for a yes or no. A client need only know the usual type. */
function usualType(key: string, value: unknown): unknown {
  const isLenient =
    key === 'type' && ['string,number', 'boolean,string'].includes(String(Array.isArray(value) && value));
  return isLenient ? (value as string[])[0] : value;
}

/** A field's own words come first, and then those of the schema that it wraps. */
function addDescription(schema: z.core.$ZodType, json: JsonSchema): void {
  const own = z.globalRegistry.get(schema)?.description;
  if (own && !json.description?.includes(own)) json.description = `${own} ${json.description ?? ''}`.trim();
}

/** With `components`, the schema is an answer's, and the named shapes in it are put there. */
export function jsonSchemaOf(schema: z.ZodType, components?: Record<string, JsonSchema>): JsonSchema {
  const made = z.toJSONSchema(schema, {
    io: components ? 'output' : 'input',
    metadata: components ? names : z.registry(),
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (!components)
        Object.assign(jsonSchema, limitsOf(zodSchema), requiredOf(zodSchema), choiceOfGoods(jsonSchema));
      // A later version may add fields to an answer.
      else if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if (jsonSchema.format === 'date-time' || jsonSchema.format === 'date') delete jsonSchema.pattern;
      addDescription(zodSchema, jsonSchema);
    },
  });
  const { $defs, ...own }: JsonSchema = JSON.parse(
    JSON.stringify(made, components ? undefined : usualType).replaceAll(
      '"#/$defs/',
      '"#/components/schemas/',
    ),
  );
  delete own.$schema;
  if (components) Object.assign(components, $defs);
  return own;
}
