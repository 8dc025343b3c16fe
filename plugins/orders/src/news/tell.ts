import type { OrderRow } from '../tables';
import { tellAdmin } from './admin';
import { tellBuyer } from './buyer';
import type { Facts, Happening } from './happening';

export async function tell(order: OrderRow, what: Happening, facts: Facts): Promise<void> {
  await tellBuyer(order, what, facts);
  await tellAdmin(order, what, facts);
}
