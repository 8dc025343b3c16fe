import { findAll } from '@porunai/catalogue/service';
import { addDays, indiaDay } from '@porunai/domain/delivery/calendar';
import { batchForChange, changeStock, stockWithBatches, THE_SHOP } from '@porunai/inventory/service';
import { now } from '@porunai/kit/clock';
import { inTransaction } from '@porunai/kit/db/database';

/** The largest pack of each has two batches: the start of their codes, and the age of the older in days. */
const BATCHED = [
  ['Kovilpatti Kadalai Mittai', 'KM', 25],
  ['Sattur Kara Sevu', 'KS', 10],
  ['Nendran Banana Chips', 'BC', 5],
] as const;
const BATCH_SIZE = 10;
const CAUSE = { actor: THE_SHOP, reason: 'Sample batch' };

/** They are dated from today. Most of each pack's stock stays in no batch, so a demo goes on selling when they are too old. */
export async function addBatches(): Promise<void> {
  for (const [name, prefix, age] of BATCHED) {
    const [product] = await findAll('product', { name });
    const sku = product?.packs.at(-1)?.sku;
    if (!sku || (await stockWithBatches([sku])).get(sku)?.batches.length) continue;
    await inTransaction(async () => {
      for (const madeOn of [age, 0].map((days) => addDays(indiaDay(now()), -days))) {
        const code = `${prefix}-${madeOn.slice(2).replaceAll('-', '')}`;
        await changeStock(sku, -BATCH_SIZE, CAUSE);
        await batchForChange(sku, { code, madeOn }, BATCH_SIZE, product.shelfLifeDays);
        await changeStock(sku, BATCH_SIZE, CAUSE, code);
      }
    });
  }
}
