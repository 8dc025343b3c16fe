import type { UnknownPacks } from '@porunai/domain/api/orders/quotes';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ComponentProps, ReactNode } from 'react';
import { lineKey } from '@porunai/domain/orders/cart';
import { stockText } from '../../packs/pack-finder';
import { PackList, type TypedLine } from '../../packs/pack-list';
import { packsText } from '../../packs/text';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';

function lineError(line: TypedLine, at: number, { quote, quoteError, form }: NewOrder): string | undefined {
  const { code, details, fields } = quoteError?.failure ?? {};
  if (code === 'UNKNOWN_PACK' && (details as UnknownPacks).some(({ index }) => index === at))
    return packsText('packs.gone');
  const item = quote?.items.find((one) => lineKey(one) === lineKey(line));
  if (item && !item.madeToOrder && item.quantity > item.available)
    return item.available > 0
      ? packsText('packs.short', { count: item.available })
      : packsText('packs.soldOut');
  return fields?.[`items.${at}.ownPrice`] ?? form.errorOf(`items.${at}.quantity`, `items.${at}.ownPrice`);
}

export function PackLines({ newOrder }: { newOrder: NewOrder }): ReactNode {
  const { draft, change, quote, form } = newOrder;
  const about: ComponentProps<typeof PackList>['about'] = (line, at) => {
    const item = quote?.items.find((one) => lineKey(one) === lineKey(line));
    const each = item && packsText('packs.each', { price: formatRupees(item.price) });
    return {
      error: lineError(line, at, newOrder),
      text: item && `${each} · ${stockText(item.available, item.madeToOrder)}`,
      price: item?.price,
    };
  };
  return (
    <section className="card stack">
      <h2 className="unseen">{newOrderText('packs.title')}</h2>
      <PackList
        lines={draft.lines}
        about={about}
        error={draft.lines.length === 0 ? form.errorOf('items') : undefined}
        onChange={(changed) => change(({ lines }) => ({ lines: changed(lines) }))}
      />
    </section>
  );
}
