import { isBillingProgram, isWebShop, type ImportFormat } from '@porunai/domain/catalogue/import-fields';
import type { SaleIntent } from '../tables';

export interface SaleFacts {
  format: ImportFormat;
  /** What the file says, if anything. */
  parsed: boolean | undefined;
  /** Nothing for a new product. */
  before: { onSale: boolean; isComplete: boolean } | undefined;
  intent: SaleIntent | null;
  isComplete: boolean;
}

/** The shop's own export shows what was so, and is taken at its word. Other files have a say only when they say something new. */
function isNewInstruction({ format, parsed, intent }: SaleFacts): boolean {
  if (format === 'porunai') return true;
  if (!parsed) return intent !== 'draft';
  // At another shop nearly everything is published, which is no reason to sell what was taken off here.
  return intent === null ? !isWebShop(format) && !isBillingProgram(format) : intent === 'draft';
}

function isWanted(facts: SaleFacts): boolean {
  const { parsed, before, intent } = facts;
  if (!before) return parsed ?? true;
  if (parsed !== undefined && isNewInstruction(facts)) return parsed;
  // One that an editor completed and left off sale is no longer waiting for a file.
  return before.onSale || (intent === 'waiting' && (!before.isComplete || parsed === true));
}

/** Whether a product is on sale after the import, and what to remember of that. */
export function decideSale(facts: SaleFacts): {
  onSale: boolean;
  isWanted: boolean;
  intent: SaleIntent | null;
} {
  const { format, parsed, before, isComplete } = facts;
  const wanted = isWanted(facts);
  const onSale = wanted && (isComplete || Boolean(before?.onSale));
  let { intent } = facts;
  if (wanted && !onSale) intent = 'waiting';
  else if (format === 'porunai' || parsed === undefined) {
    if (intent === 'waiting' && (onSale || parsed === false)) intent = 'offered';
  } else intent = parsed ? 'offered' : 'draft';
  return { onSale, isWanted: wanted, intent };
}
