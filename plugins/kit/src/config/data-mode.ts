import path from 'node:path';
import { commandName } from './command-name';
import type { Environment } from './environment';
import { StartError } from './start-error';

/** Where in Strapi's store a database says which mode it began in. */
export const MODE_MARK = { type: 'app', name: 'shop', key: 'mode' };

/**
 * A database keeps the mode that it began in. A demo's holds test orders and accounts that anyone could
 * sign in to, and a live one run as a demo would show every customer's code in the open inbox.
 */
export function assertSameMode(
  began: unknown,
  { demo, dataDir }: Pick<Environment, 'demo' | 'dataDir'>,
): void {
  if (began === 'live' && demo)
    throw new StartError(
      'This data belongs to a live shop: set SHOP_MODE=live, or use a new DATA_DIR and database.',
    );
  if (began === 'demo' && !demo) {
    const pictures = path.join(dataDir, 'public/uploads');
    throw new StartError(
      'This data belongs to a demo shop: its test orders and invoice numbers must not become real, so give the live shop a new DATA_DIR and database. ' +
        `To move the catalogue, run "${commandName('export')} catalogue.xlsx" with SHOP_MODE=demo, ` +
        `then "${commandName('import')} catalogue.xlsx --pictures '${pictures}'" in the live shop.`,
    );
  }
}
