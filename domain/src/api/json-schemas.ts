import * as z from 'zod';
import { user } from './customers/accounts';
import { group, product, productDetail } from './catalogue/products';
import { order } from './orders/order';
import { orderOutline } from './orders/order-parts/outline';
import { shownPack } from './customers/packs';
import { picture } from './shapes';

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
  if (schema instanceof z.ZodPipe) {
    // A long list is refused by its length before its items are looked at.
    const isList = schema.in instanceof z.ZodArray && schema.out instanceof z.ZodArray;
    const items = isList && { items: jsonSchemaOf(schema.out as z.ZodArray).items };
    return { ...limitsOf(schema.in), ...limitsOf(schema.out), ...items };
  }
  return schema instanceof z.ZodString && schema.maxLength !== null ? { maxLength: schema.maxLength } : {};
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

/** With `components`, the schema is an answer's, and the named shapes in it are put there. */
export function jsonSchemaOf(schema: z.ZodType, components?: Record<string, JsonSchema>): JsonSchema {
  const made = z.toJSONSchema(schema, {
    io: components ? 'output' : 'input',
    metadata: components ? names : z.registry(),
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (!components) Object.assign(jsonSchema, limitsOf(zodSchema), choiceOfGoods(jsonSchema));
      // A later version may add fields to an answer.
      else if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if (jsonSchema.format === 'date-time' || jsonSchema.format === 'date') delete jsonSchema.pattern;
    },
  });
  const { $defs, ...own }: JsonSchema = JSON.parse(
    JSON.stringify(made, components ? undefined : usualType).replaceAll(
      '"#/$defs/',
      '"#/components/schemas/',
    ),
  );
  delete own.$schema;
  const id = names.get(schema)?.id;
  if (components) Object.assign(components, $defs, id && { [id]: own });
  return id && components ? { $ref: `#/components/schemas/${id}` } : own;
}
