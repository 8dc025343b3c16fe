import { openShop } from '../../support/shop/shop.js';

/** For a journey that must also work on the other database: `test.use({ shop: ownShop })`. It costs a start. */
export async function ownShop({ ownDatabase }, provide) {
  const shop = await openShop(ownDatabase);
  await provide(shop);
  await shop.process.stop();
}
