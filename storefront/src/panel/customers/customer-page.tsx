import type { Customer, CustomerAddress } from '@porunai/domain/api/customers/customers';
import { addressInLines } from '@porunai/domain/delivery/address';
import { formatPhone } from '@porunai/domain/identity/phone';
import { formatRupees } from '@porunai/domain/money/paise';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { usePrivateQuery } from '../../api/use-call';
import { ErrorNotice } from '../../ui/feedback/notice';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { startOrderFor } from '../new-order/start-order';
import { customerName } from '../ui/customer-link';
import { CustomerOrders } from './customer-orders';
import styles from './customers.module.css';
import { NotesForm } from './notes-form';
import { customersText, dateText } from './text';
import { useCan } from '../api/use-can';
import { formatCount } from '../ui/text';

const BACK = { to: '/admin/customers', text: customersText('title') };

function Figures({ orders, spent, balanceDue, pastOrders, pastSpent }: Customer): ReactNode {
  const past = (figure: string): string | false => pastOrders > 0 && customersText('inOldShop', { figure });
  const figures = [
    [customersText('orders'), formatCount(orders), past(formatCount(pastOrders))],
    [customersText('spent'), formatRupees(spent), past(formatRupees(pastSpent))],
    [customersText('owed'), formatRupees(balanceDue)],
  ] as const;
  return (
    <dl className={`card ${styles.figures}`}>
      {figures.map(([name, figure, more]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{figure}</strong>
            {more && <small>{more}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function AddressBlock({ title, address }: { title: string; address: CustomerAddress | null }): ReactNode {
  if (!address) return null;
  return (
    <div>
      <h3>{title}</h3>
      <address>{addressInLines(address)}</address>
    </div>
  );
}

function Contact({
  phone,
  email,
  hasAccount,
  importedAt,
  lastAddress,
  importedAddress,
}: Customer): ReactNode {
  return (
    <section className={`card stack ${styles.contact}`}>
      <h2>{customersText('contact')}</h2>
      <div>
        {phone && <a href={`tel:${phone}`}>{formatPhone(phone)}</a>}
        {email && <a href={`mailto:${email}`}>{email}</a>}
        <p className="quiet">
          {customersText(hasAccount ? 'hasAccount' : 'hasNoAccount')}{' '}
          {importedAt && customersText('importedOn', { day: dateText(importedAt) })}
        </p>
      </div>
      <AddressBlock title={customersText('lastAddress')} address={lastAddress} />
      {importedAddress?.street !== lastAddress?.street && (
        <AddressBlock title={customersText('importedAddress')} address={importedAddress} />
      )}
    </section>
  );
}

function Erase({ customer, onErased }: { customer: Customer; onErased(): void }): ReactNode {
  const { isBusy, error, run } = useAction();
  function erase(): void {
    const { balanceDue, hasAccount } = customer;
    const question = [
      customersText('erase.confirm', { who: customerName(customer) }),
      hasAccount && customersText('erase.account'),
      balanceDue > 0 && customersText('erase.owes', { amount: formatRupees(balanceDue) }),
    ];
    if (!isBusy && confirm(question.filter(Boolean).join(' ')))
      run(() => call('DELETE /api/admin/customers/:id', { id: customer._id }).then(onErased));
  }
  return (
    <div>
      <ErrorNotice error={error} />
      <Button variant="plain" aria-disabled={isBusy} onClick={erase}>
        {customersText('erase')}
      </Button>
    </div>
  );
}

export default function CustomerPage(): ReactNode {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const can = useCan();
  const result = usePrivateQuery('GET /api/admin/customers/:id', { id });
  const customer = result.data;
  if (!customer) {
    return (
      <>
        <PageHead title={customersText('customer')} back={BACK} />
        {customer === null ? (
          <EmptyState title={customersText('gone')} hint={customersText('goneHint')} />
        ) : (
          <QueryFallback query={result} />
        )}
      </>
    );
  }

  const show = (latest: Customer | null): void => void result.mutate(latest, { revalidate: false });
  return (
    <>
      <PageHead title={customerName(customer)} back={BACK}>
        <Button data-leaves onClick={() => startOrderFor(customer) && navigate('/admin/new-order')}>
          <Plus size={18} />
          {customersText('newOrder')}
        </Button>
      </PageHead>
      <Figures {...customer} />
      <div className={styles.halves}>
        <Contact {...customer} />
        <NotesForm key={id} customer={customer} onSaved={show} />
      </div>
      <CustomerOrders id={id} />
      {can('users.manage') && (
        <Erase
          customer={customer}
          onErased={() => {
            show(null);
            void navigate(BACK.to, { replace: true });
          }}
        />
      )}
    </>
  );
}
