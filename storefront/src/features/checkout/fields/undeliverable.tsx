import { packName } from '@porunai/domain/catalogue/pack';
import type { ReactNode } from 'react';
import { lineKey } from '@porunai/domain/orders/cart';
import { t } from '../../../text/t';
import { Button } from '../../../ui/forms/button';
import { Notice } from '../../../ui/feedback/notice';
import type { QuoteState } from '../../cart/use-quote';
import type { Basket } from '../use-basket';

/** What can't go to the address, beside that address. A pack that is the cause can be taken out here. */
export function Undeliverable({ basket, quoteState }: { basket: Basket; quoteState: QuoteState }): ReactNode {
  const { shown, current } = quoteState;
  return shown?.hindrances
    .filter(({ code }) => code !== 'PAUSED' && !code.startsWith('COD'))
    .map(({ code, message, sku, filling }) => {
      const key = sku && lineKey({ sku, filling });
      const item = shown.items.find((line) => lineKey(line) === key);
      return (
        <Notice key={`${code} ${key}`} kind="error">
          <p>{message}</p>
          {item && (
            <Button
              variant="plain"
              aria-label={t('cart.remove', { name: packName(item.name, item.weight) })}
              aria-disabled={!current}
              onClick={() => current && basket.change(current, lineKey(item), 0)}
            >
              {t('checkout.remove')}
            </Button>
          )}
        </Notice>
      );
    });
}
