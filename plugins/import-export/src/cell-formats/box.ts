import type { Box } from '@porunai/domain/catalogue/pack';
import { boxFault } from '@porunai/domain/catalogue/rules/box';

// A gift box in one cell: "2 x HAL-1, 1 x MUR-2", or "Any 4 of HAL-1, MUR-2".

export function boxCell(box: Box | null | undefined): string | undefined {
  if (box?.fillable) return `Any ${box.fillable.size} of ${box.fillable.choices.join(', ')}`;
  return box?.contents?.map(({ sku, quantity }) => `${quantity} x ${sku}`).join(', ');
}

/** Null for "none", which makes a box a plain pack again. Undefined for what can't be read. */
export function boxIn(text: string): Box | null | undefined {
  if (/^(no|none)$/i.test(text.trim())) return null;
  const [, size, list = text] = /^\s*any (\d+) of:?\s(.*)$/is.exec(text) ?? [];
  const entries = list.split(/[,;\n]/).flatMap((entry) => entry.trim() || []);
  const contents = entries.map((entry) => {
    const [, quantity, sku = ''] = /^(\d+) ?[x×*] ?(\S+)$/i.exec(entry) ?? [];
    return { sku, quantity: Number(quantity) };
  });
  const box = size ? { fillable: { size: Number(size), choices: entries } } : { contents };
  return boxFault(box) ? undefined : box;
}
