import { language, localName } from '@porunai/domain/i18n/locale';
import { STATES, TAMIL_NADU, TAMIL_NADU_DISTRICTS } from '@porunai/domain/delivery/places';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { SelectField, TextField, type FieldProps } from '../../ui/forms/field';

export type RegionPart = 'state' | 'district' | 'postalCode';

function asOptions(names: string[]): [string, string][] {
  const options = names.map((name): [string, string] => [name, localName(name)]);
  return language() === 'en' ? options : options.sort(([, a], [, b]) => a.localeCompare(b, language()));
}

/** State, district and PIN. Tamil Nadu's districts are chosen from a list, and others are typed. */
export function RegionFields({ field }: { field(part: RegionPart): FieldProps }): ReactNode {
  const state = field('state');
  const district = { label: t('checkout.district'), autoComplete: 'address-level2', ...field('district') };
  return (
    <>
      <SelectField
        label={t('checkout.state')}
        autoComplete="address-level1"
        options={asOptions(STATES)}
        {...state}
      />
      {state.value === TAMIL_NADU ? (
        <SelectField
          options={[['', t('checkout.chooseDistrict')], ...asOptions(TAMIL_NADU_DISTRICTS)]}
          {...district}
        />
      ) : (
        <TextField {...district} />
      )}
      <TextField
        label={t('checkout.pin')}
        inputMode="numeric"
        autoComplete="postal-code"
        {...field('postalCode')}
      />
    </>
  );
}
