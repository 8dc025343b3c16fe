import type { MessageKey } from '../../i18n/messages';
import { MAX_BOX_SIZE, MAX_CHOICES, MAX_CONTENTS, MAX_OF_ONE } from '../box-limits';
import type { Box } from '../pack';

function isCount(value: unknown, most: number): boolean {
  return Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;
}

function listFault(skus: unknown, most: number): MessageKey | undefined {
  if (!Array.isArray(skus) || skus.length === 0) return 'box.empty';
  if (skus.length > most) return 'box.tooMany';
  if (!skus.every((sku) => typeof sku === 'string' && sku)) return 'box.noPack';
  return new Set(skus).size < skus.length ? 'box.twice' : undefined;
}

/** What is wrong with a box in itself. The CMS stores any JSON that it is sent, so nothing is taken on trust. */
export function boxFault({ contents, fillable }: Box): MessageKey | undefined {
  if (contents && fillable) return 'box.oneKind';
  if (fillable)
    return isCount(fillable.size, MAX_BOX_SIZE) ? listFault(fillable.choices, MAX_CHOICES) : 'box.size';
  if (!Array.isArray(contents)) return 'box.empty';
  const skus = contents.map((content) => content?.sku);
  return (
    listFault(skus, MAX_CONTENTS) ??
    (contents.every(({ quantity }) => isCount(quantity, MAX_OF_ONE)) ? undefined : 'box.quantity')
  );
}
