import type { ImportFormat } from '@porunai/domain/catalogue/import-fields';
import type { SaleWish } from '../../tables';

export interface SaleFacts {
  format: ImportFormat;
  /** What the file says, if anything. */
  said: boolean | undefined;
  /** Nothing for a new product. */
  before: { onSale: boolean; isComplete: boolean } | undefined;
  wish: SaleWish | null;
  isComplete: boolean;
}

/** The shop's own export shows what was so, and is taken at its word. Other files have a say only when they say something new. */
function isNews({ format, said, wish }: SaleFacts): boolean {
  if (format === 'porunai') return true;
  if (!said) return wish !== 'draft';
  // At another shop nearly everything is published, which is no reason to sell what was taken off here.
  return wish === null ? format !== 'shopify' && format !== 'woocommerce' : wish === 'draft';
}

function isWanted(facts: SaleFacts): boolean {
  const { said, before, wish } = facts;
  if (!before) return said ?? true;
  if (said !== undefined && isNews(facts)) return said;
  // One that an editor completed and left off sale is no longer waiting for a file.
  return before.onSale || (wish === 'waiting' && (!before.isComplete || said === true));
}

/** Whether a product is on sale after the import, and what to remember of that. */
export function decideSale(facts: SaleFacts): { onSale: boolean; isWanted: boolean; wish: SaleWish | null } {
  const { format, said, before, isComplete } = facts;
  const wanted = isWanted(facts);
  const onSale = wanted && (isComplete || Boolean(before?.onSale));
  let { wish } = facts;
  if (wanted && !onSale) wish = 'waiting';
  else if (format === 'porunai' || said === undefined) {
    if (wish === 'waiting' && (onSale || said === false)) wish = 'offered';
  } else wish = said ? 'offered' : 'draft';
  return { onSale, isWanted: wanted, wish };
}
