import { ensureAdmin } from '@porunai/accounts/service';
import type { Core } from '@strapi/strapi';
import { SHOP_PLUGINS } from '../config/plugins';
import { keepMode } from './mode';

/** Strapi strips the tag that says which way up a phone's photo is. Unless it turns the photo first, that is lost for good. */
async function keepPhotosUpright(strapi: Core.Strapi): Promise<void> {
  const uploads = strapi.plugin('upload').service('upload');
  const settings: { autoOrientation?: boolean } = await uploads.getSettings();
  if (!settings.autoOrientation) await uploads.setSettings({ ...settings, autoOrientation: true });
}

export default {
  /** Strapi skips a plugin whose build is missing, and says nothing. */
  register({ strapi }: { strapi: Core.Strapi }): void {
    const missing = SHOP_PLUGINS.filter((name) => !strapi.plugin(name));
    if (missing.length > 0) throw new Error(`These plugins did not load: ${missing.join(', ')}`);
  },

  async bootstrap({ strapi }: { strapi: Core.Strapi }): Promise<void> {
    await keepMode();
    // Here, not in its plugin, because the CMS's roles exist only after all plugins have started.
    await ensureAdmin();
    await keepPhotosUpright(strapi);
  },
};
