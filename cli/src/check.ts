import { auditBooks } from '@porunai/orders/service';
import { bootForCommand } from './boot';

const MOST_SHOWN = 200;

/** Works beside a running shop. False when the books don't balance. */
export async function checkBooks(): Promise<boolean> {
  const strapi = await bootForCommand();
  const { orders, faults } = await auditBooks();
  await strapi.destroy();
  for (const fault of faults.slice(0, MOST_SHOWN)) console.log(fault);
  console.log(
    `Orders checked: ${orders}. ${faults.length > 0 ? `Faults: ${faults.length}.` : 'The books balance.'}`,
  );
  return faults.length === 0;
}
