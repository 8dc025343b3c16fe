import { ownGrams, spacedPackLabel, type PackSize } from '@porunai/domain/catalogue/pack';
import { isShippingWeight } from '@porunai/domain/catalogue/rules/product';
import type { ParsedPack, Located } from '../parsed-file';
import { meaningOf } from '../table/headings';
import { numberIn, plain } from '../cells/numbers';
import { attempt } from '../issues';
import type { Row } from '../table/row';
import { sizedIn, splitSize } from '../cells/sizes';
import type { Column } from '../table/table';
import { lineIn } from '../cells/text-fields';

/** One way in which a shop program's variants differ, such as Weight or Colour. */
export interface Option {
  name: string;
  column: Column | undefined;
}

type Kind = Pick<ParsedPack, 'size' | 'variant'>;

/** The option that is a size gives the size, a weight rather than a count. The others make the label. */
export function kindIn(row: Row, options: Option[]): Kind {
  const values = options.flatMap(({ name, column }) => {
    const parsed = row.read(column, (cell) => {
      const text = lineIn(cell);
      if (/^default( title)?$/i.test(text)) return undefined;
      // Yes means nothing without its question.
      const whole = /^(yes|no)$/i.test(text) && name ? `${name}: ${text}` : text;
      return { whole, ...sizedIn(text, meaningOf(name)?.unit) };
    });
    return parsed ?? [];
  });
  const sizes = values.filter(({ value }) => value.size);
  const sized = sizes.find(({ value }) => value.size?.unit !== 'pcs') ?? sizes[0];
  const labels = values.flatMap(
    (parsed) => (parsed === sized ? parsed.value.label : parsed.value.whole) ?? [],
  );
  const labelled = values.find((parsed) => parsed !== sized) ?? sized;
  return {
    size: sized?.value.size && { ...sized, value: sized.value.size },
    variant: labelled && labels.length > 0 ? { ...labelled, value: labels.join(' / ') } : undefined,
  };
}

/** The column of what a pack weighs in the post, and how many grams its unit is. */
export interface WeightColumn {
  column: Column | undefined;
  grams: number;
}

function shippingGramsOf(row: Row, weight: WeightColumn): Located<number> | undefined {
  return row.read(weight.column, (cell) => {
    const figure =
      cell.number ??
      attempt(() =>
        numberIn(plain(cell.text), cell.decimalSign, (value) => weight.grams === 1 || value < 1000),
      );
    const grams = Math.round((figure ?? 0) * weight.grams);
    return grams > 0 && isShippingWeight(grams) ? grams : undefined;
  });
}

/**
 * Adds what the pack weighs in the post. If its options give no size, that is the one in the product's name or,
 * if it has no label either, that weight.
 */
export function withSize(
  kind: Kind,
  row: Row,
  name: Located<string> | undefined,
  weight: WeightColumn,
): Kind & Partial<Pick<ParsedPack, 'shippingGrams'>> {
  const shipping = shippingGramsOf(row, weight);
  const named = name && attempt(() => splitSize(name.value)?.size);
  const size = kind.size ?? (named && { ...name, row: row.number, value: named });
  if (!shipping) return { ...kind, size };
  const grams = shipping.value;
  // A pack weighs no less than what is in it.
  if (size || kind.variant)
    return { ...kind, size, ...(grams > (size ? ownGrams(size.value) : 0) && { shippingGrams: shipping }) };
  const value: PackSize =
    grams % 1000 === 0 ? { value: grams / 1000, unit: 'kg' } : { value: grams, unit: 'g' };
  row.warnOnce(weight.column, 'shippingWeight', { size: spacedPackLabel(value) });
  return { ...kind, size: { ...shipping, value } };
}
