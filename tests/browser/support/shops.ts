import { newData, openShop, startShop } from '../../support/shop/shop.js';

/** For a journey that must also work on the other database: `test.use({ shop: ownShop })`. It costs a start. */
export async function ownShop({ ownDatabase }, provide) {
  const shop = await openShop(ownDatabase);
  await provide(shop);
  await shop.process.stop();
}

/** As `ownShop`, without the sample. */
export async function emptyShop({ ownDatabase }, provide) {
  const shop = await startShop({ ...(await newData(ownDatabase, { empty: true })), SAMPLE_DATA: 'false' });
  await provide(shop);
  await shop.process.stop();
}
