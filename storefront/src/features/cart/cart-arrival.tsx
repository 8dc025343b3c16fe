import { formatDaySpan } from '@porunai/domain/delivery/estimates';
import { localName } from '@porunai/domain/i18n/locale';
import { typedPin } from '@porunai/domain/validation/input-masks';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { loadTranslations } from '../../text/load-translations';
import { dayWithWeekday, orderOptionsText } from '../../text/order-options-text';
import { t } from '../../text/t';
import { Notice } from '../../ui/feedback/notice';
import { TextField } from '../../ui/forms/field';
import { rememberedPin } from '../address/remembered-pin';
import { usePinPlaces } from '../address/use-pin-places';
import type { CartLine } from './cart';
import { useQuote } from './use-quote';

/** Asks what checkout would ask, for the PIN's likeliest district. */
function Dates({ lines, pin }: { lines: CartLine[]; pin: string }): ReactNode {
  const places = usePinPlaces(pin);
  const [place] = places ?? [];
  const quote = useQuote(place ? lines : [], {
    shippingAddress: place && { ...place, postalCode: pin },
  }).current;
  // The page comes without the words for days and districts.
  const words = useSWR('words for buying', () => loadTranslations('buying').then(() => true));
  if (!words.data && !words.error) return null;
  if (places && !place) return <p className="quiet">{orderOptionsText('pin.atCheckout')}</p>;
  if (!place || !quote?.arrival) return null;
  // A pause is told at the top of every page. It says nothing of the place, but no day can be promised.
  const refusals = quote.hindrances.filter(({ code }) => code !== 'PAUSED').map(({ message }) => message);
  if (quote.hindrances.length > 0)
    return refusals.length > 0 && <Notice kind="info">{refusals.join(' ')}</Notice>;
  return (
    <p>
      <strong>{orderOptionsText('day.leaves', { day: dayWithWeekday(quote.dispatchDate) })}</strong>
      <br />
      {orderOptionsText('day.arrives', { days: formatDaySpan(quote.arrival) })} ({localName(place.district)})
    </p>
  );
}

/** When the whole cart would arrive at the PIN that the shopper last checked, or what would not. */
export function CartArrival({ lines }: { lines: CartLine[] }): ReactNode {
  const [pin, setPin] = useState(() => rememberedPin.get() ?? '');
  function type(next: string): void {
    setPin(next);
    rememberedPin.set(next.length === 6 ? next : null);
  }
  return (
    <>
      <TextField
        label={t('pin.check')}
        inputMode="numeric"
        autoComplete="postal-code"
        value={pin}
        onChange={({ target }) => type(typedPin(target.value))}
      />
      {pin.length === 6 && (
        <div aria-live="polite">
          <Dates lines={lines} pin={pin} />
        </div>
      )}
    </>
  );
}
