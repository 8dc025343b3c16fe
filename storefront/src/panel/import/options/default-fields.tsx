import { STOCK_CHOICES } from '@porunai/domain/catalogue/import-fields';
import { TAMIL_NADU_DISTRICTS } from '@porunai/domain/delivery/places';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useCategories, usePublicQuery, useShop } from '../../../api/use-call';
import { SelectField, TextField } from '../../../ui/forms/field';
import { Checkbox } from '../../ui/checkbox';
import styles from '../import.module.css';
import { importText } from '../text';
import type { OptionProps } from '../use-import';

type Typed = 'district' | 'category' | 'hsn' | 'gstPercent';

/** `errors` are the server's, by field. */
export function DefaultFields({
  options,
  change,
  errors,
}: OptionProps & { errors?: Record<string, string> }): ReactNode {
  const listId = useId();
  const categories = useCategories();
  const own = usePublicQuery('GET /api/districts', {}).data?.map(({ name }) => name) ?? [];
  const { showDistricts } = useShop();
  const districts = [...new Set([...own, ...TAMIL_NADU_DISTRICTS])];
  const field = (
    name: Typed,
  ): Pick<ComponentProps<typeof TextField>, 'value' | 'error'> & {
    onChange(event: { target: { value: string } }): void;
  } => ({
    value: options[name],
    error: errors?.[name],
    onChange: ({ target }) => change({ [name]: target.value }),
  });
  return (
    <div className="stack">
      <p className="quiet">{importText('defaults.about')}</p>
      <div className={styles.fields}>
        {showDistricts && (
          <SelectField
            label={importText('defaults.district')}
            options={[['', importText('defaults.none')], ...districts.map((name) => [name, name] as const)]}
            {...field('district')}
          />
        )}
        <TextField
          label={importText('defaults.category')}
          list={listId}
          maxLength={80}
          {...field('category')}
        />
        <TextField label={importText('defaults.hsn')} inputMode="numeric" maxLength={12} {...field('hsn')} />
        <TextField label={importText('defaults.gst')} inputMode="decimal" {...field('gstPercent')} />
      </div>
      <Checkbox checked={options.pricesBeforeGst} onChange={(pricesBeforeGst) => change({ pricesBeforeGst })}>
        {importText('defaults.beforeGst')}
      </Checkbox>
      <datalist id={listId}>
        {categories.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}

export function StockField({ options, change }: OptionProps): ReactNode {
  return (
    <SelectField
      className={styles.stock}
      label={importText('stock.title')}
      hint={importText(`stock.${options.stock}.hint`)}
      value={options.stock}
      options={STOCK_CHOICES.map((choice) => [choice, importText(`stock.${choice}`)])}
      onChange={({ target }) => change({ stock: STOCK_CHOICES[target.selectedIndex] })}
    />
  );
}
