import { expect } from '@playwright/test';
import { newData, openShop, startShop } from '../../support/shop/shop.js';
import { resetShop, snapshotOf } from './reset';

/** The one shop that a worker's tests take turns in. */
export async function sharedShop({ sharedDatabase, shopEnvironment }, provide) {
  const shop = await openShop(sharedDatabase, shopEnvironment);
  await provide({ shop, sample: await snapshotOf(shop) });
  await shop.process.stop();
}

export async function resetAfterTest({ sharedShop: { shop, sample } }, provide) {
  await provide(shop);
  await resetShop(shop, sample);
  expect(await snapshotOf(shop), 'the sample is as it was: edit only a product from addProduct').toEqual(
    sample,
  );
}

/** For a test that counts every order, and so needs a shop with none: `test.use({ shop: ownShop })`. It costs a boot. */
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
