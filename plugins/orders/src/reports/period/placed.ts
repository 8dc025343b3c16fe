import type { Report } from '@porunai/domain/api/money/reports';
import { toRupees } from '@porunai/domain/money/paise';
import type { Span } from '@porunai/domain/time/month';
import { db, inReport } from '@porunai/kit/db/database';
import type { Figure } from '../../queries/summary';
import { placedIn } from '../money-sheets';

/** Orders from before invoices are summed apart, so that the sum of all needs only an index. */
export function placedSales(span: Span): Promise<Report['placed']> {
  return inReport(async () => {
    const [all] = await placedIn(span).select<Record<'sales' | 'waiting', Figure>[]>(
      db().raw('sum(sales) as sales, sum(sales) filter (where not is_invoiced) as waiting'),
    );
    const [outside] = await placedIn(span)
      .where({ invoicing: 'outside', is_invoiced: true })
      .select<{ sales: Figure }[]>(db().raw('sum(sales) as sales'));
    return {
      sales: toRupees(Number(all?.sales)),
      notInvoiced: toRupees(Number(all?.waiting) + Number(outside?.sales)),
    };
  });
}
