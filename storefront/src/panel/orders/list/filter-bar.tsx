import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useQueryParams } from '../../../browser/use-query-params';
import { StatusFilter } from '../../../features/orders/order-display';
import { t } from '../../../text/t';
import { SelectField } from '../../../ui/forms/field';
import { ListSearch } from '../../ui/list-search';
import styles from './filters.module.css';
import { ordersText } from '../text';
import { CHOICES, filtersIn, PAGE_SIZES, pageSizeIn } from './list-query';

const SELECTS = {
  date: [['', ordersText('date.all')], ...CHOICES.date.map((one) => [one, ordersText(`date.${one}`)])],
  toDo: [['', ordersText('toDo.any')], ...CHOICES.toDo.map((one) => [one, ordersText(`toDo.${one}`)])],
  paymentStatus: [
    ['', ordersText('payment.any')],
    ...CHOICES.paymentStatus.map((one) => [one, t(`paymentStatus.${one}`)]),
  ],
  printed: [
    ['', ordersText('printed.any')],
    ...CHOICES.printed.map((one) => [one, ordersText(`printed.${one}`)]),
  ],
};

/** On a phone the choices fold away behind a button, which counts those in use. */
export function FilterBar(): ReactNode {
  const { query, change } = useQueryParams();
  const [isUnfolded, setUnfolded] = useState(false);
  const { search: _search, dispatchDate: _day, ...choices } = filtersIn(query);
  const inUse = Object.values(choices).filter(Boolean).length;
  return (
    <div className={styles.filters}>
      <ListSearch label={ordersText('list.search')} />
      <button
        type="button"
        aria-label={ordersText('filter.toggle')}
        aria-expanded={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <SlidersHorizontal size={18} />
        {inUse || null}
      </button>
      <div className={styles.choices}>
        <StatusFilter />
        {(Object.keys(SELECTS) as (keyof typeof SELECTS)[]).map((name) => (
          <SelectField
            key={name}
            label={ordersText(`filter.${name}`)}
            hideLabel
            value={choices[name] ?? ''}
            onChange={(event) => change({ [name]: event.target.value })}
            options={SELECTS[name] as [string, string][]}
          />
        ))}
      </div>
    </div>
  );
}

export function PageSize(): ReactNode {
  const { query, change } = useQueryParams();
  return (
    <SelectField
      label={ordersText('list.pageSize')}
      hideLabel
      className={styles.pageSize}
      value={pageSizeIn(query)}
      onChange={(event) => change({ limit: event.target.value })}
      options={PAGE_SIZES.map((size) => [String(size), ordersText('list.perPage', { size })])}
    />
  );
}
