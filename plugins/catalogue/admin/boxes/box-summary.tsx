import type { Box } from '@porunai/domain/catalogue/pack';
import { boxFault } from '@porunai/domain/catalogue/rules/box';
import { ZONES, type Zone } from '@porunai/domain/delivery/zones';
import { Typography } from '@strapi/design-system';
import type { ReactNode } from 'react';
import { useShopApi } from '../api/use-shop-api';

const PLACES: Record<Zone, string> = {
  local: 'the shop’s district',
  state: 'the rest of Tamil Nadu',
  national: 'the rest of India',
};

/** What follows from the packs in a box, as they are chosen. */
export function BoxSummary({ box }: { box: Box }): ReactNode {
  const input = boxFault(box) ? null : { box: JSON.stringify(box) };
  const { data } = useShopApi('GET /api/boxes/preview', input, { keepPreviousData: true });
  if (!input || !data) return null;
  const { gstPercent, hsn, quantity, shelfLifeDays, allergens, diet, zones, notOnSale } = data;
  const places = zones.map((zone) => PLACES[zone]).join(' and ') || 'nowhere';
  const facts = [
    notOnSale.length > 0 &&
      `Not on sale: ${notOnSale.join(', ')}.${box.contents ? ' The box shows as sold out.' : ''}`,
    box.fillable
      ? `GST: up to ${gstPercent}%. Each box takes the highest rate, the shortest shelf life and the zones of the packs in it.`
      : `GST: ${gstPercent}%${hsn ? `, HSN ${hsn}` : ''}. That is the highest rate among these packs, and is used in place of the product’s own.`,
    quantity === null
      ? 'Stock: made to order.'
      : `Stock: enough for ${quantity} ${quantity === 1 ? 'box' : 'boxes'}.`,
    shelfLifeDays !== null && `Shelf life in days: ${shelfLifeDays}.`,
    allergens && `Allergens: ${allergens}.`,
    diet && `Mark: ${diet}.`,
    box.contents && zones.length < ZONES.length && `Delivered to: ${places}.`,
  ].filter(Boolean);
  return (
    <ul aria-label="What follows from these packs">
      {facts.map((fact) => (
        <li key={String(fact)}>
          <Typography textColor="neutral700">{fact}</Typography>
        </li>
      ))}
    </ul>
  );
}
