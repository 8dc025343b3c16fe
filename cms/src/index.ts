import { ensureAdmin } from '@porunai/accounts/service';
import type { Core } from '@strapi/strapi';
import { SHOP_PLUGINS } from '../config/plugins';
import { recordDataMode } from './data-mode';
import { hideFromAdmin, ensureEditorRole } from './roles';
import { applyLayouts } from './layouts/apply';
import { addStarterPages } from './starter/load';
import { addStarterSite } from './starter/site';

export default {
  /** Strapi skips a plugin whose build is missing, and says nothing. */
  register({ strapi }: { strapi: Core.Strapi }): void {
    const missing = SHOP_PLUGINS.filter((name) => !strapi.plugin(name));
    if (missing.length > 0) throw new Error(`These plugins did not load: ${missing.join(', ')}`);
    hideFromAdmin();
  },

  async bootstrap(): Promise<void> {
    await recordDataMode();
    // Here, not in its plugin, because the CMS's roles exist only after all plugins have started.
    await ensureAdmin();
    await ensureEditorRole();
    await applyLayouts();
    await addStarterSite();
    await addStarterPages();
  },
};
