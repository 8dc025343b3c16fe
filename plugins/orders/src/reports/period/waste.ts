import { packsWithSkus } from '@porunai/catalogue/service';
import type { Report } from '@porunai/domain/api/money/reports';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { toRupees } from '@porunai/domain/money/paise';
import { totalOf } from '@porunai/domain/orders/preparation';
import { spanOfDays, type DayRange } from '@porunai/domain/time/report-periods';
import { wasteIn } from '@porunai/inventory/service';

/** A pack that has since been deleted is known only by its SKU. */
export async function wasteOf(range: DayRange): Promise<Report['waste']> {
  const wasted = await wasteIn(spanOfDays(range));
  const known = await packsWithSkus(wasted.map(({ sku }) => sku));
  return wasted
    .map(({ sku, packs, inParcels, value }) => {
      const own = known.get(sku);
      return {
        ...{ sku, packs, inParcels, value: toRupees(value) },
        name: own ? packName(own.listing.facts.name, legiblePack(own.label)) : sku,
        amount: own ? totalOf([{ pack: own.label, quantity: packs }]) : '',
      };
    })
    .sort((a, b) => b.value - a.value || a.name.localeCompare(b.name));
}
