import { zoneOf, type Destination } from '@porunai/domain/delivery/zones';
import { formatRupees } from '@porunai/domain/money/paise';
import { packName } from '@porunai/domain/catalogue/pack';
import type { ReactNode } from 'react';
import { lineKey } from '@porunai/domain/orders/cart';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { Bill } from '../../ui/display/bill';
import { Button } from '../../ui/forms/button';
import { Notice } from '../../ui/feedback/notice';
import { Loading } from '../../ui/feedback/states';
import { LineNotes, problemWith } from '../cart/line-notes';
import { RetryNotice } from '../../ui/feedback/retry-notice';
import type { CartQuote, QuoteState } from '../cart/use-quote';
import { orderOptionsText } from '../../text/order-options-text';
import styles from './checkout-page.module.css';
import type { Basket } from './use-basket';

/** Explains a fee that the parcel's weight has raised. */
function WeightNote({ quote, to }: { quote: CartQuote; to: Destination }): ReactNode {
  const { homeDistrict, deliveryFees, extraKgFee } = useShop();
  const zone = zoneOf(to, homeDistrict);
  if (extraKgFee[zone] === 0 || (quote.deliveryFee ?? 0) <= deliveryFees[zone]) return null;
  return (
    <p className={styles.weight}>
      {orderOptionsText('weight', { kilos: quote.grams / 1000, fee: formatRupees(extraKgFee[zone]) })}
    </p>
  );
}

interface Props {
  /** Left out, the lines are changed elsewhere. */
  basket?: Basket;
  quoteState: QuoteState;
  to: Destination | undefined;
}

export function OrderSummary({ basket, quoteState, to }: Props): ReactNode {
  const { shown, current, error } = quoteState;
  if (!shown) return error ? <RetryNotice text={error.message} onRetry={quoteState.mutate} /> : <Loading />;

  function below(item: CartQuote['items'][number]): ReactNode {
    if (!basket) return <LineNotes line={item} priceSeen={item.price} />;
    const { available } = item;
    const isShort = Boolean(problemWith(item));
    // Until the next quote comes, a second change would start from lines that are out of date.
    const want = (quantity: number): void => current && basket.change(current, lineKey(item), quantity);
    return (
      <>
        <LineNotes line={item} priceSeen={basket.priceSeen(item)} />
        <div className={styles.lineActions}>
          {isShort && available > 0 && !item.isUnfilled && (
            <Button variant="plain" aria-disabled={!current} onClick={() => want(available)}>
              {t('checkout.takeFewer', { count: available })}
            </Button>
          )}
          {(isShort || basket.isDirect) && (
            <Button
              variant="plain"
              aria-label={t('cart.remove', { name: packName(item.name, item.weight) })}
              aria-disabled={!current}
              onClick={() => want(0)}
            >
              {t('checkout.remove')}
            </Button>
          )}
        </div>
      </>
    );
  }

  return (
    <>
      <Bill of={shown} below={below} />
      {to && <WeightNote quote={shown} to={to} />}
      {shown.gone.length > 0 && (
        <Notice kind="info">
          {t('checkout.leftOut', {
            names: shown.gone.map((line) => packName(line.name, line.weight)).join(', '),
          })}
        </Notice>
      )}
    </>
  );
}
