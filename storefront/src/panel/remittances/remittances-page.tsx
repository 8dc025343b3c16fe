import type { CourierDues } from '@porunai/domain/api/money/remittances';
import type { ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { PageHead } from '../../ui/layout/page-head';
import { useCan } from '../api/use-can';
import { CouriersTable, ParcelsTable } from './dues-tables';
import { ImportCard } from './import-card';
import { remittancesText } from './text';

function Dues({ couriers, parcels, total }: CourierDues): ReactNode {
  if (total === 0)
    return <EmptyState title={remittancesText('dues.none')} hint={remittancesText('dues.noneHint')} />;
  return (
    <section className="stack">
      <h2>{remittancesText('dues.title')}</h2>
      <CouriersTable couriers={couriers} />
      <h2>{remittancesText('dues.parcels')}</h2>
      {total > parcels.length && (
        <p className="quiet">{remittancesText('dues.first', { count: parcels.length, total })}</p>
      )}
      <ParcelsTable parcels={parcels} />
    </section>
  );
}

export default function RemittancesPage(): ReactNode {
  const dues = usePrivateQuery('GET /api/admin/remittances/due', {});
  const can = useCan();
  return (
    <>
      <PageHead title={remittancesText('title')} />
      {can('payments.refund') && <ImportCard onImported={() => dues.mutate()} />}
      {dues.data ? <Dues {...dues.data} /> : <QueryFallback query={dues} />}
    </>
  );
}
