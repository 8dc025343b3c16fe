import { kindOf, packLabel, type PackDraft } from '@porunai/domain/catalogue/pack';
import { Flex, Typography } from '@strapi/design-system';
import type { ReactNode } from 'react';
import { useIsNew } from './form';
import type { Panel, PanelProps } from '../live-link';
import { useStock } from '../api/use-stock';

type Pack = PackDraft & { sku: string };

function Level({ pack, revision }: { pack: Pack; revision: unknown }): ReactNode {
  const isMadeToOrder = pack.madeToOrder && !pack.box;
  const quantity = useStock(isMadeToOrder ? null : pack.sku, revision).data?.quantity;
  const level = quantity === 0 ? 'Sold out' : (quantity ?? '…');
  const kind = kindOf(pack);
  return (
    <Flex tag="li" justifyContent="space-between" gap={2}>
      <Typography>{kind && packLabel(kind)}</Typography>
      <Typography fontWeight="bold" textColor={quantity === 0 ? 'danger600' : 'neutral800'}>
        {isMadeToOrder ? 'Made to order' : level}
      </Typography>
    </Flex>
  );
}

/** Every pack's stock at a glance, beside the product's form. */
export function StockPanel({ model, document }: PanelProps): Panel {
  const packs = document?.packs as Pack[] | undefined;
  if (useIsNew('product') || model !== 'api::product.product' || !packs) return null;
  return {
    title: 'Stock now',
    content: (
      <Flex tag="ul" aria-label="Stock now" direction="column" alignItems="stretch" gap={1} width="100%">
        {packs.map((pack) => (
          <Level key={pack.sku} pack={pack} revision={document?.revision} />
        ))}
      </Flex>
    ),
  };
}
