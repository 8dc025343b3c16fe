import type { CallName } from '../../contract';
import type { JsonSchema } from '../json-schemas';
import { madeUp } from './made-up';
import { ORDER_EXAMPLES } from './orders';
import { SHOP_EXAMPLES } from './shop';

const WRITTEN = { ...SHOP_EXAMPLES, ...ORDER_EXAMPLES };

export function exampleInput(name: CallName, schema: JsonSchema): Record<string, unknown> {
  return { ...(madeUp(schema, '') as object), ...WRITTEN[name]?.input };
}

export function exampleAnswer(
  name: CallName,
  schema: JsonSchema,
  shapes: Record<string, JsonSchema>,
): unknown {
  return WRITTEN[name]?.answer ?? madeUp(schema, '', shapes);
}
