import type { Quote } from '@porunai/domain/api/orders/orders';
import { language, localName } from '@porunai/domain/i18n/locale';
import { STATES, statesOfPin, TAMIL_NADU, TAMIL_NADU_DISTRICTS } from '@porunai/domain/delivery/places';
import { typedPin } from '@porunai/domain/validation/input-masks';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { call, type CallError } from '../../../api/client';
import { t } from '../../../text/t';
import { SelectField, TextField } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { RetryNotice } from '../../../ui/feedback/retry-notice';

function optionsOf(names: string[]): [string, string][] {
  return names
    .map((name): [string, string] => [name, localName(name)])
    .sort(([, a], [, b]) => a.localeCompare(b, language()));
}

/** Where a PIN may be: districts of Tamil Nadu, and other states. Outside Tamil Nadu all is one zone, so one will do. */
function placesOf(pin: string): [string, string][] {
  const known = statesOfPin(pin);
  const states = known.length > 0 ? known : STATES;
  if (!states.includes(TAMIL_NADU)) return optionsOf(states.slice(0, 1));
  return [...optionsOf(TAMIL_NADU_DISTRICTS), ...optionsOf(states.filter((state) => state !== TAMIL_NADU))];
}

function PinResult({ sku, pin, place }: { sku: string; pin: string; place?: string }): ReactNode {
  const state = place && TAMIL_NADU_DISTRICTS.includes(place) ? TAMIL_NADU : place;
  const wanted = {
    items: [{ sku, quantity: 1 }],
    shippingAddress: { state, district: place, postalCode: pin },
  };
  const { data, error, mutate } = useSWR<Quote, CallError>(['pin', wanted], () =>
    call('POST /api/quote', wanted),
  );
  if (error) return <RetryNotice text={error.message} onRetry={mutate} />;
  if (!data) return <p className="quiet">{t('page.loading')}</p>;
  // A pause is told beside the buttons, and says nothing of the place.
  const refusal = data.hindrances.find(({ code }) => code !== 'PAUSED');
  return (
    <Notice kind={refusal ? 'error' : 'success'}>{refusal?.message ?? t('pin.reached', { pin })}</Notice>
  );
}

/** Asks what checkout would ask. A PIN doesn't tell its district, so for a product with zones the shopper may have to. */
export function PinCheck({ sku, isZoned }: { sku: string; isZoned: boolean }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [pin, setPin] = useState('');
  const [chosen, setChosen] = useState('');
  useEffect(() => field.current?.focus(), []);
  const isWhole = pin.length === 6;
  const places = isWhole && isZoned ? placesOf(pin) : [];
  const place = places.length > 1 ? chosen : places[0]?.[0];

  function type(typed: string): void {
    setPin(typedPin(typed));
    setChosen('');
  }

  return (
    <>
      <TextField
        ref={field}
        label={t('checkout.pin')}
        inputMode="numeric"
        autoComplete="postal-code"
        value={pin}
        onChange={({ target }) => type(target.value)}
      />
      {places.length > 1 && (
        <SelectField
          label={t('checkout.district')}
          options={[['', t('checkout.chooseDistrict')], ...places]}
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        />
      )}
      {isWhole && place !== '' && <PinResult sku={sku} pin={pin} place={place} />}
    </>
  );
}
