import type { Destination } from '@porunai/domain/delivery/zones';
import { language, localName } from '@porunai/domain/i18n/locale';
import { STATES, TAMIL_NADU_DISTRICTS } from '@porunai/domain/delivery/places';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import { useEffectEvent, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { orderOptionsText } from '../../text/order-options-text';
import { t } from '../../text/t';
import { SelectField, TextField, type FieldProps } from '../../ui/forms/field';
import { usePinPlaces } from './use-pin-places';

export type RegionPart = 'state' | 'district' | 'postalCode';

function asOptions(names: string[]): [string, string][] {
  const options = names.map((name): [string, string] => [name, localName(name)]);
  return language() === 'en' ? options : options.sort(([, a], [, b]) => a.localeCompare(b, language()));
}

interface Props {
  field(part: RegionPart): FieldProps;
  /** Sets the state and the district together. */
  onPlace(place: Destination): void;
}

/** The PIN, which fills in the state and the district. Tamil Nadu's districts are chosen from a list, and others are typed. */
export function RegionFields({ field, onPlace }: Props): ReactNode {
  // A place that was chosen after the PIN, or came with a saved address, is never replaced.
  const isPinNewest = useRef(false);
  const tracked = (part: RegionPart): FieldProps => ({
    ...field(part),
    onChange(event) {
      isPinNewest.current = part === 'postalCode';
      field(part).onChange(event);
    },
  });
  const [pin, state, district] = [tracked('postalCode'), tracked('state'), tracked('district')];
  const places = usePinPlaces(pin.value);
  const others =
    places?.filter((place) => place.state !== state.value || place.district !== district.value) ?? [];
  const isAtPin = others.length < (places?.length ?? 0);

  const fill = useEffectEvent((place: Destination) => {
    if (!isAtPin && (isPinNewest.current || !district.value)) onPlace(place);
    isPinNewest.current = false;
  });
  useLayoutEffect(() => void (places?.[0] && fill(places[0])), [places]);

  const [states, districts] = useMemo(
    () => [asOptions(STATES), asOptions(TAMIL_NADU_DISTRICTS)] as const,
    [],
  );
  const districtProps = {
    label: t('checkout.district'),
    autoComplete: 'address-level2',
    hint:
      isAtPin && others.length > 0
        ? orderOptionsText('pin.alsoServes', {
            others: others.map((one) => localName(one.district)).join(', '),
          })
        : undefined,
    ...district,
  };
  return (
    <>
      <TextField label={t('checkout.pin')} inputMode="numeric" autoComplete="postal-code" {...pin} />
      <SelectField label={t('checkout.state')} autoComplete="address-level1" options={states} {...state} />
      {state.value === TAMIL_NADU ? (
        <SelectField options={[['', t('checkout.chooseDistrict')], ...districts]} {...districtProps} />
      ) : (
        <TextField {...districtProps} />
      )}
    </>
  );
}
