import type { JsonSchema } from '../json-schemas';
import { ADDRESS, DAY, ORDER, PICTURE, PRODUCT, PRODUCT_DETAIL, SHOP_URL, SKU, TIME, USER } from './shapes';

const SHAPES: Record<string, unknown> = {
  Order: ORDER,
  Picture: PICTURE,
  Product: PRODUCT,
  ProductDetail: PRODUCT_DETAIL,
  User: USER,
};

/** By a field's name. The first that fits wins. */
const TEXTS: [RegExp, string][] = [
  [/^(sku|choices|notOnSale)$/, SKU],
  [/^productIds?$/, PRODUCT._id],
  [/^(uid|userId)$/, USER.uid],
  [/^parcelId$/, '7K3M9Q2A-P1'],
  [/^lineId$/, '1'],
  [/^(_?ids?|.*Id|waiting|without.*|razorpay_.*)$/, ORDER._id],
  [/^(orderNumber|changed|blocked|unreachable)$/, ORDER.orderNumber],
  [/^trackingNumber$/, '1490810023456'],
  [/^reference$/, '412345678901'],
  [/^courier$/, 'Delhivery'],
  [/phone$/i, '+919000000001'],
  [/email$|^(to|contact)$/i, 'meena@example.com'],
  [/^password$/, 'a long password'],
  [/token$|^(secret|key|recoveryCodes)$/i, 'jV3kQ8sN1xT6bW0mZ4cR7yH2'],
  [/^(pin|postalCode|zip)$/, ADDRESS.postalCode],
  [/^(street|address)$/, ADDRESS.street],
  [/district$|^(city|town|location|destination)$/i, ADDRESS.district],
  [/^state$/, ADDRESS.state],
  [/^category$/, PRODUCT.category],
  [/^(slug|words)$/, PRODUCT.slug],
  [/^productName$/, PRODUCT.name],
  [/^(subtitle|tagline)$/, PRODUCT.subtitle],
  [/^(description|summary|text|body)$/, PRODUCT.description],
  [/^(weight|pack|size)$/, '250g'],
  [/^(images?|photo|src|logo|icon)$/, PICTURE.src],
  [/^(thumbnail|srcSet)$/, PICTURE.thumbnail],
  [/^primaryColor$/, '#a63a12'],
  [/^question$/, 'How long does it keep?'],
  [/^answer$/, 'Ten days.'],
  [/^html$/, `<p>${PRODUCT.description}</p>`],
  [/^(subject|giftNote|badgeText)$/, 'Happy Pongal'],
  [/^imageUrl$/, PRODUCT.imageUrl],
  [/^(link|publicUrl)$/, `${SHOP_URL}/`],
  [/^paths?$/, '/products/old-jangiri'],
  [/^(day|closedDays|.*Dates?)$/, DAY],
  [/^(month|first|last)$/, '2027-01'],
  [/^gstins?$/, '33AAAAR6720M1ZG'],
  [/^number$/, 'INV/26-27/0001'],
  [/^currency$/, 'INR'],
  [/^code$/, 'B-0111'],
  [/^(title|heading|label)$/, 'Pongal offer'],
  [/^(comment|message|reply)$/, 'Thank you.'],
  [/^(note|reason)$/, 'Checked by phone'],
  [/^(name|.*Name|recipient|.*By|payee)$/, ADDRESS.name],
];

const NUMBERS: [RegExp, number][] = [
  [/^(rating.*|average|.*Percent(age)?|percent)$/, 5],
  [/index$/i, 0],
  [/price$/i, 120],
  [/amount$|^(sales|spent|balanceDue|counted|cash|subtotal|.+Total)$/i, 240],
];

function byName<Value>(table: [RegExp, Value][], name: string): Value | undefined {
  return table.find(([pattern]) => pattern.test(name))?.[1];
}

function textFor({ format }: JsonSchema, name: string): unknown {
  if (format === 'binary') return new File([], 'list.csv');
  if (format === 'date' || format === 'date-time') return format === 'date' ? DAY : TIME;
  return byName(TEXTS, name) ?? '';
}

/** The fields that it must have. An object that names a pack or a product is called by that product's name. */
function fieldsOf(
  { properties = {}, required = [] }: JsonSchema,
  shapes: Record<string, JsonSchema>,
): object {
  const isGoods = ['sku', 'slug', 'nameTa', 'packs'].some((name) => name in properties);
  const isPack = 'sku' in properties && 'quantity' in properties;
  const names = Object.keys(properties).filter(
    (name) => required.includes(name) || (isPack && name === 'sku'),
  );
  return Object.fromEntries(
    names.map((name) => [
      name,
      madeUp(properties[name] as JsonSchema, isGoods && name === 'name' ? 'productName' : name, shapes),
    ]),
  );
}

/** A value that fits the schema, and suits a field of this name. */
export function madeUp(schema: JsonSchema, name: string, shapes: Record<string, JsonSchema> = {}): unknown {
  const shape = schema.$ref?.split('/').at(-1);
  if (shape) return SHAPES[shape] ?? madeUp(shapes[shape] ?? {}, name, shapes);
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum[0];
  const [choice] = schema.anyOf ?? schema.oneOf ?? [];
  if (choice && !schema.properties) return madeUp(choice, name, shapes);
  switch ([schema.type].flat()[0]) {
    case 'object':
      return schema.properties
        ? fieldsOf(schema, shapes)
        : Object.fromEntries((schema.required ?? []).map((key) => [key, 0]));
    case 'array':
      return (schema.prefixItems ?? [schema.items ?? []].flat()).map((item) =>
        madeUp(item as JsonSchema, name, shapes),
      );
    case 'string':
      return textFor(schema, name);
    case 'boolean':
      return name !== 'isAdmin';
    case 'null':
      return null;
    default:
      return byName(NUMBERS, name) ?? 1;
  }
}
