import { findAll, saveBrand, saveContent, withCatalogueLock } from '@porunai/catalogue/service';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import { settings } from '@porunai/kit/config/settings';
import { host } from '@porunai/kit/host';
import { addSampleBrand, SAMPLE_NAME } from '../sample/brand';
import { SAMPLE_MARK } from '../sample/mark';
import { homeSections } from './home';
import { MENUS } from './menus';

/** A release without brands showed every shop with the sample's words, and with its name unless another was set. */
async function wasShownAsSample(): Promise<boolean> {
  const hasRunBefore = (await findAll('policy')).length > 0;
  const hasNoOwnName = [DEFAULT_SETTINGS.shopName, SAMPLE_NAME].includes(settings().shopName);
  return hasRunBefore && (hasNoOwnName || Boolean(await host().store.get(SAMPLE_MARK)));
}

/** Gives a shop its menus, its home page and, last, its brand. Call it before the policies are added. */
export async function addStarterSite(): Promise<void> {
  if ((await findAll('brand')).length > 0) return;
  await withCatalogueLock(async () => {
    if ((await findAll('menu')).length === 0) await saveContent('menu', undefined, MENUS);
    if ((await findAll('home')).length === 0)
      await saveContent('home', undefined, { sections: homeSections() });
  });
  await ((await wasShownAsSample()) ? addSampleBrand() : saveBrand({}));
}
