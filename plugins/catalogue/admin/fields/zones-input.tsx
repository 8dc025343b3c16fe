import { ZONES, type Zone } from '@porunai/domain/delivery/zones';
import { Checkbox, Field, Flex } from '@strapi/design-system';
import type { ReactNode } from 'react';
import type { InputProps } from '../edit-view/form';
import { useShopApi } from '../api/use-shop-api';

/** Where a product is delivered. With every zone ticked, the form holds nothing. */
export function ZonesInput({
  name,
  label,
  hint,
  error,
  disabled,
  value,
  onChange,
}: InputProps<Zone[]>): ReactNode {
  const district = useShopApi('GET /api/shop', {}).data?.homeDistrict;
  const places: Record<Zone, string> = {
    local: district ? `${district} district` : 'The shop’s district',
    state: 'The rest of Tamil Nadu',
    national: 'The rest of India',
  };
  const chosen = value ?? ZONES;

  function tick(ticked: Zone, isOn: boolean): void {
    const zones = ZONES.filter((zone) => (zone === ticked ? isOn : chosen.includes(zone)));
    onChange(name, zones.length === ZONES.length ? null : zones);
  }

  return (
    <Field.Root name={name} error={error} hint={hint} role="group" aria-labelledby={`${name}-label`}>
      <Field.Label id={`${name}-label`}>{label}</Field.Label>
      <Flex gap={6} wrap="wrap" paddingTop={2} paddingBottom={2}>
        {ZONES.map((zone) => (
          <Checkbox
            key={zone}
            checked={chosen.includes(zone)}
            disabled={disabled}
            onCheckedChange={(checked: boolean | string) => tick(zone, checked === true)}
          >
            {places[zone]}
          </Checkbox>
        ))}
      </Flex>
      <Field.Hint />
      <Field.Error />
    </Field.Root>
  );
}
