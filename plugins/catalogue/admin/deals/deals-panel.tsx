import type { Answer } from '@porunai/domain/api/contract';
import { appliesTo, pricedSize } from '@porunai/domain/catalogue/deal';
import {
  keptSkus,
  kindOf,
  packKey,
  packLabel,
  type PackDraft,
  type SavedPack,
} from '@porunai/domain/catalogue/pack';
import { formatRupees } from '@porunai/domain/money/paise';
import { cmsPath } from '@porunai/domain/pages/links';
import { Flex, Link, Typography } from '@strapi/design-system';
import { useField } from '@strapi/strapi/admin';
import type { ReactNode } from 'react';
import { useShopApi } from '../api/use-shop-api';
import { useIsNew } from '../edit-view/form';
import { usePhoneWarning } from '../edit-view/use-phone-warning';
import type { Panel, PanelProps } from '../live-link';

type Pack = PackDraft & { id: number; sku: string };
type Offer = Answer<'GET /api/products/:id/deals'>[number];

function asSaved(pack: Pack): SavedPack & { sku: string } {
  const kind = kindOf(pack);
  return { id: pack.id, sku: pack.sku, label: kind ? packKey(kind) : '' };
}

function OfferLine({ offer, pack }: { offer: Offer; pack: Pack | undefined }): ReactNode {
  const { dealId, title, discountedPrice: price, pricedFor } = offer;
  const kind = pack && kindOf(pack);
  const isOut = !kind || !appliesTo(offer, kind);
  usePhoneWarning(
    kind && isOut
      ? `This pack is out of the deal “${title}”, whose price was set for ${pricedFor}. Give it a new price there.`
      : '',
  );
  function words(): string {
    if (!kind) return 'Its pack is no longer in this form, and leaves the deal when you save.';
    if (price === null) return `${packLabel(kind)} gets the deal’s discount.`;
    if (!isOut) return `${packLabel(kind)} costs ${formatRupees(price)}.`;
    return `${formatRupees(price)} was set for ${pricedFor}. As ${pricedSize(kind)}, the pack is out of this deal until you give it a new price there.`;
  }
  return (
    <Flex tag="li" direction="column" alignItems="flex-start">
      <Link href={`${cmsPath('deal')}/${dealId}`} isExternal>
        {title}
      </Link>
      <Typography variant="pi" textColor={isOut ? 'warning700' : 'neutral600'}>
        {words()}
      </Typography>
    </Flex>
  );
}

function Offers({ offers, stored }: { offers: Offer[]; stored: Pack[] }): ReactNode {
  const typed = useField<Pack[]>('packs').value ?? [];
  const before = stored.map(asSaved);
  const skus = keptSkus(before, typed.map(asSaved), before);
  return (
    <Flex tag="ul" aria-label="Deals" aria-live="polite" direction="column" alignItems="stretch" gap={2}>
      {offers.map((offer) => (
        <OfferLine key={offer.dealId + offer.sku} offer={offer} pack={typed[skus.indexOf(offer.sku)]} />
      ))}
    </Flex>
  );
}

/** The deals that a product is in, and what saving its form would do to them. */
export function DealsPanel({ model, document }: PanelProps): Panel {
  const id = !useIsNew('product') && model === 'api::product.product' && document?.documentId;
  const { data = [] } = useShopApi('GET /api/products/:id/deals', id ? { id: String(id) } : null, {
    version: document?.revision,
  });
  if (data.length === 0) return null;
  return { title: 'Deals', content: <Offers offers={data} stored={(document?.packs ?? []) as Pack[]} /> };
}
