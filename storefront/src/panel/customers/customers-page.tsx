import type { ListedCustomer } from '@porunai/domain/api/customers/customers';
import { CUSTOMER_SORTS } from '@porunai/domain/identity/customers';
import { formatPhone } from '@porunai/domain/identity/phone';
import { formatRupees } from '@porunai/domain/money/paise';
import { Download, Upload, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { download } from '../../api/download';
import { useAction } from '../../api/use-action';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { ErrorNotice } from '../../ui/feedback/notice';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button, ButtonLink } from '../../ui/forms/button';
import { SelectField } from '../../ui/forms/field';
import { PageHead } from '../../ui/layout/page-head';
import { customerName, customerPath } from '../ui/customer-link';
import { ListSearch } from '../ui/list-search';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import table from '../ui/list-table.module.css';
import { formatCount, panelText } from '../ui/text';
import styles from './customers.module.css';
import { TagLinks } from './tag-links';
import { customersText, dateText } from './text';
import { useCan } from '../api/use-can';

const COLUMNS: Column<ListedCustomer>[] = [
  [
    customersText('customer'),
    (customer) => (
      <>
        <Link className={styles.name} to={customerPath(customer._id)}>
          {customerName(customer)}
        </Link>
        <TagLinks tags={customer.tags} />
      </>
    ),
    'prose',
  ],
  [
    customersText('contact'),
    ({ phone, email, town }) => (
      <>
        {[phone && formatPhone(phone), email].filter(Boolean).join('\n')}
        <small>{town}</small>
      </>
    ),
  ],
  [
    customersText('orders'),
    ({ orders, lastOrderAt, pastOrders }) => (
      <>
        {formatCount(orders)}
        {lastOrderAt && <small>{customersText('lastOn', { day: dateText(lastOrderAt) })}</small>}
        {pastOrders > 0 && <small>{customersText('inOldShop', { figure: formatCount(pastOrders) })}</small>}
      </>
    ),
  ],
  [
    customersText('spent'),
    ({ spent, balanceDue }) => (
      <>
        <span className="figure">{formatRupees(spent)}</span>
        {balanceDue > 0 && (
          <strong className={styles.owes}>
            {customersText('owes', { amount: formatRupees(balanceDue) })}
          </strong>
        )}
      </>
    ),
  ],
];

export default function CustomersPage(): ReactNode {
  const { query, change } = useQueryParams();
  const filters = {
    search: query.get('search')?.slice(0, 100) || undefined,
    tag: query.get('tag') || undefined,
    sort: CUSTOMER_SORTS.find((sort) => sort === query.get('sort')),
  };
  const result = usePrivateQuery('GET /api/admin/customers', { ...filters, ...usePaging() });
  const exporting = useAction();
  const can = useCan();
  const isNarrowed = filters.search || filters.tag || filters.sort === 'owed';

  return (
    <>
      <PageHead title={customersText('title')}>
        {can('users.manage') && (
          <div className={styles.row}>
            <ButtonLink variant="plain" to="/admin/customers/import">
              <Upload size={18} />
              {customersText('import')}
            </ButtonLink>
            <Button
              variant="plain"
              aria-disabled={exporting.isBusy}
              onClick={() => exporting.run(() => download('GET /api/admin/customers/export', filters))}
            >
              <Download size={18} />
              {customersText(exporting.isBusy ? 'exporting' : 'export')}
            </Button>
          </div>
        )}
      </PageHead>
      <ErrorNotice error={exporting.error} />
      <div className={table.tools}>
        <ListSearch label={customersText('search')} />
        <SelectField
          label={customersText('sort')}
          hideLabel
          value={filters.sort ?? 'recent'}
          options={CUSTOMER_SORTS.map((sort) => [sort, customersText(`sort.${sort}`)])}
          onChange={(event) => change({ sort: event.target.value })}
        />
        {filters.tag && (
          <Button
            variant="plain"
            className={styles.wraps}
            aria-label={customersText('tag.clear', { tag: filters.tag })}
            onClick={() => change({ tag: undefined })}
          >
            {customersText('tag.only', { tag: filters.tag })}
            <X size={18} />
          </Button>
        )}
        {result.data && (
          <p className="quiet">{panelText('list.count', { count: formatCount(result.data.total) })}</p>
        )}
      </div>
      {result.data ? (
        <PagedTable
          columns={COLUMNS}
          rows={result.data.customers}
          total={result.data.total}
          keyOf={({ _id }) => _id}
        >
          <EmptyState
            title={customersText(isNarrowed ? 'noneFound' : 'none')}
            hint={customersText(isNarrowed ? 'noneFoundHint' : 'noneHint')}
          />
        </PagedTable>
      ) : (
        <QueryFallback query={result} />
      )}
    </>
  );
}
