import type { Quote } from '@porunai/domain/api/orders/quotes';
import type { Destination } from '@porunai/domain/delivery/zones';
import { formatDaySpan } from '@porunai/domain/delivery/estimates';
import { STATES, statesOfPin, TAMIL_NADU_DISTRICTS } from '@porunai/domain/delivery/places';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import { localName } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatRupees } from '@porunai/domain/money/paise';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { call, type CallError } from '../../../api/client';
import { orderOptionsText } from '../../../text/order-options-text';
import { t } from '../../../text/t';
import { RetryNotice } from '../../../ui/feedback/retry-notice';
import { SelectField } from '../../../ui/forms/field';
import { usePinPlaces } from '../../address/use-pin-places';
import styles from './delivery-check.module.css';

interface Props {
  sku: string;
  pin: string;
  /** What travels instead, for a pack that would not arrive fresh. */
  offer: ReactNode;
}

/** For a PIN that the shop's table lacks: the districts of Tamil Nadu and the other states that it may be in. */
function possiblePlaces(pin: string): Destination[] {
  const known = statesOfPin(pin);
  return (known.length > 0 ? known : STATES).flatMap((state) =>
    (state === TAMIL_NADU ? TAMIL_NADU_DISTRICTS : [state]).map((district) => ({ state, district })),
  );
}

/** Asks what checkout would ask, for one pack. */
function Terms({ sku, pin, offer, place }: Props & { place: Destination }): ReactNode {
  const wanted = { items: [{ sku, quantity: 1 }], shippingAddress: { ...place, postalCode: pin } };
  const { data, error, mutate } = useSWR<Quote, CallError>(['pin', wanted], () =>
    call('POST /api/quote', wanted),
  );
  if (error) return <RetryNotice text={error.message} onRetry={mutate} />;
  if (!data) return <p className="quiet">{t('page.loading')}</p>;
  // A pause is told beside the buttons. It says nothing of the place, but no day can be promised.
  const refusal = data.hindrances.find(({ code }) => code !== 'PAUSED');
  if (refusal)
    return (
      <>
        <strong className={styles.refused}>{refusal.message}</strong>
        {refusal.code === 'SHELF_LIFE' && offer}
      </>
    );
  const fee = data.deliveryFee
    ? orderOptionsText('pin.fee', { fee: formatRupees(data.deliveryFee) })
    : orderOptionsText('pin.free');
  const days = data.hindrances.length === 0 && data.arrival && formatDaySpan(data.arrival);
  return (
    <p>
      <strong className={styles.reached}>
        {orderOptionsText('pin.reached', { pin, place: localName(place.district) })}
      </strong>{' '}
      {fee} {days && `${orderOptionsText('day.arrives', { days })}.`}
    </p>
  );
}

/** The shopper chooses the district only where the PIN serves several, or isn't known. */
export function PinAnswer({ sku, pin, offer }: Props): ReactNode {
  const known = usePinPlaces(pin);
  const [chosen, setChosen] = useState('');
  if (pin.startsWith('0'))
    return <strong className={styles.refused}>{formatMessage('address.pinZero')}</strong>;
  if (!known) return <p className="quiet">{t('page.loading')}</p>;
  const places = known.length > 0 ? known : possiblePlaces(pin);
  const likeliest = places.length === 1 ? places[0] : known[0];
  const place = places.find(({ district }) => district === chosen) ?? likeliest;
  return (
    <>
      {places.length > 1 && (
        <SelectField
          label={t('checkout.district')}
          options={[
            ...(likeliest ? [] : [['', t('checkout.chooseDistrict')] as const]),
            ...places.map(({ district }) => [district, localName(district)] as const),
          ]}
          value={place?.district ?? ''}
          onChange={({ target }) => setChosen(target.value)}
        />
      )}
      {place && <Terms sku={sku} pin={pin} offer={offer} place={place} />}
    </>
  );
}
