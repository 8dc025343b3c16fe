import type { StrapiApp } from '@strapi/strapi/admin';
import type { ComponentType } from 'react';
import { DealPriceInput } from './deal-price-input';
import { shopkeepersActions, type Action } from './entry-actions';
import { IndiaTimeInput } from './india-time-input';
import { shopkeepersColumns } from './list-columns';
import { shopkeepersFilters } from './list-filters';
import { LivePanel } from './live-link';
import { PackInput } from './pack-input';
import { keepTypingWhenRefused } from './refused-saves';
import { StockInput } from './stock-input';
import { StockPanel } from './stock-panel';
import { TickInput } from './tick-input';
import { ZonesInput } from './zones-input';

/** The server registers the same names, in ../src/plugin.ts. */
const FIELDS = [
  ['stock', 'json', StockInput],
  ['tick', 'boolean', TickInput],
  ['zones', 'json', ZonesInput],
  ['pack', 'string', PackInput],
  ['deal-price', 'float', DealPriceInput],
  ['india-time', 'datetime', IndiaTimeInput],
] as const;

interface ContentManager {
  addDocumentAction(change: (actions: Action[]) => Action[]): void;
  addEditViewSidePanel(panels: unknown[]): void;
  addRichTextBlocks(change: (blocks: Record<string, unknown>) => Record<string, unknown>): void;
}

/** What a policy page can't show. It has one level of heading under its title. */
const UNSHOWN_BLOCKS = /^(image|code|heading-(one|three|four|five|six))$/;

export default {
  register(app: StrapiApp): void {
    for (const [name, type, Input] of FIELDS) {
      const words = { id: `catalogue.${name}`, defaultMessage: name };
      app.customFields.register({
        name,
        type,
        pluginId: 'catalogue',
        intlLabel: words,
        intlDescription: words,
        components: { Input: async () => ({ default: Input as ComponentType }) },
      });
    }
  },

  bootstrap(app: Pick<StrapiApp, 'getPlugin' | 'registerHook'>): void {
    const contentManager = app.getPlugin('content-manager')?.apis as unknown as ContentManager;
    keepTypingWhenRefused();
    contentManager.addDocumentAction(shopkeepersActions);
    contentManager.addEditViewSidePanel([LivePanel, StockPanel]);
    contentManager.addRichTextBlocks((blocks) =>
      Object.fromEntries(Object.entries(blocks).filter(([name]) => !UNSHOWN_BLOCKS.test(name))),
    );
    app.registerHook('Admin/CM/pages/ListView/inject-column-in-table', shopkeepersColumns);
    app.registerHook('Admin/CM/pages/ListView/inject-in-filters', shopkeepersFilters);
  },
};
