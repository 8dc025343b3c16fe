import type { StrapiApp } from '@strapi/strapi/admin';
import type { ComponentType } from 'react';
import { BoxInput } from './boxes/box-input';
import { DealsPanel } from './deals/deals-panel';
import { SizedPriceInput } from './deals/sized-price-input';
import { customizeActions, type Action } from './edit-view/entry-actions';
import { IndiaTimeInput } from './fields/india-time-input';
import { customizeColumns } from './list-view/columns';
import { customizeFilters } from './list-view/filters';
import { LivePanel } from './live-link';
import { LinkInput } from './fields/link-input';
import { PackInput } from './fields/pack-input';
import { NUMBER_TYPES, NumberInput } from './fields/number-input';
import { askBeforeDeletingUsedPictures } from './picture-deletion';
import { StockInput } from './fields/stock-input';
import { StockPanel } from './edit-view/stock-panel';
import { trustRelationSearch } from './edit-view/relation-search';
import { TickInput } from './fields/tick-input';
import { ZonesInput } from './fields/zones-input';

/** The server registers the same names, in ../src/plugin.ts. */
const FIELDS = [
  ['stock', 'json', StockInput],
  ['box', 'json', BoxInput],
  ['tick', 'boolean', TickInput],
  ['zones', 'json', ZonesInput],
  ['link', 'string', LinkInput],
  ['pack', 'string', PackInput],
  ['deal-price', 'float', SizedPriceInput],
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
    app.addFields(NUMBER_TYPES.map((type) => ({ type, Component: NumberInput as ComponentType })));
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
    askBeforeDeletingUsedPictures();
    contentManager.addDocumentAction(customizeActions);
    contentManager.addEditViewSidePanel([DealsPanel, LivePanel, StockPanel]);
    contentManager.addRichTextBlocks((blocks) =>
      Object.fromEntries(Object.entries(blocks).filter(([name]) => !UNSHOWN_BLOCKS.test(name))),
    );
    app.registerHook('Admin/CM/pages/ListView/inject-column-in-table', customizeColumns);
    app.registerHook('Admin/CM/pages/ListView/inject-in-filters', customizeFilters);
    app.registerHook('Admin/CM/pages/EditView/mutate-edit-view-layout', trustRelationSearch);
  },
};
