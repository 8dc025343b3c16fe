import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import { readGrids } from '../files/read-grids';
import { listed } from '../issues';
import { customerTables } from './columns';
import type { CustomerFile, Notes } from './customer-file';
import { customersIn } from './customer-rows';
import { distinctPeople } from './duplicates';
import { buyersIn } from './order-rows';

/** Reads a list of customers, or Shopify's export of orders. Of a workbook, it reads the first sheet that is one. */
export async function parseCustomers(bytes: Buffer): Promise<CustomerFile> {
  const [table, ...others] = customerTables(await readGrids(bytes));
  if (!table?.rows.length)
    throw new ApiError(
      400,
      'UNREADABLE_FILE',
      formatMessage(table ? 'customerFile.noRows' : 'customerFile.columns'),
    );
  const notes: Notes = { problems: [], warnings: [] };
  if (others.length > 0) {
    const sheets = listed(others.map(({ sheet = '' }) => sheet));
    notes.warnings.push({
      row: table.headingRow,
      message: formatMessage('customerFile.otherSheets', { sheets }),
    });
  }
  const rows = table.kind === 'orders' ? buyersIn(table.rows, notes) : customersIn(table, notes);
  return { kind: table.kind, ...distinctPeople(rows, notes), ...notes };
}
