import type { LowPack } from '@porunai/domain/api/shop/panel';
import { packName } from '@porunai/domain/catalogue/pack';
import type { FormEvent, ReactNode } from 'react';
import { call } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { Badge } from '../../ui/feedback/badge';
import { Button, ButtonLink } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from '../ui/list-table.module.css';
import { panelText } from '../ui/text';
import { useListAction, type ListAction } from '../ui/use-list-action';
import { stockText } from './text';
import { useCan } from '../api/use-can';

interface NumberFormProps {
  label: string;
  hideLabel?: boolean;
  least: number;
  value?: number;
  button: string;
  action: ListAction;
  save(typed: string): Promise<string | undefined>;
}

function NumberForm({ least, value, button, action, save, ...labelled }: NumberFormProps): ReactNode {
  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (await action.run(() => save(String(new FormData(form).get('number'))))) form.reset();
  }
  return (
    <form className={styles.number} onSubmit={submit}>
      <TextField
        {...labelled}
        name="number"
        type="number"
        inputMode="numeric"
        min={least}
        required
        defaultValue={value}
      />
      <Button type="submit" variant="outline" disabled={action.isBusy}>
        {button}
      </Button>
    </form>
  );
}

async function addStock({ sku, name, weight }: LowPack, change: string): Promise<string> {
  const { quantity } = await call('POST /api/stock/:sku', { sku, change, reason: stockText('stock.reason') });
  return stockText('stock.added', { pack: packName(name, weight), quantity });
}

export default function LowStockPage(): ReactNode {
  // Not kept fresh: a row would move from under the hand that is typing in it.
  const result = usePrivateQuery('GET /api/admin/low-stock', usePaging());
  const action = useListAction(result.mutate);
  const { data } = result;
  const can = useCan();
  const wanted = usePrivateQuery('GET /api/admin/stock-alerts', {}).data?.packs;

  const columns: Column<LowPack>[] = [
    [stockText('stock.product'), ({ name }) => <strong>{name}</strong>],
    [stockText('stock.pack'), ({ weight }) => weight],
    [
      stockText('stock.left'),
      ({ sku, quantity }) => {
        const count = wanted?.find((pack) => pack.sku === sku)?.waiting;
        return (
          <>
            {quantity > 0 ? quantity : <Badge tone="danger">{stockText('stock.soldOut')}</Badge>}
            {count && <small>{stockText('stock.waiting', { count })}</small>}
          </>
        );
      },
    ],
    [
      stockText('stock.add'),
      (pack) => (
        <NumberForm
          label={stockText('stock.addTo', { pack: packName(pack.name, pack.weight) })}
          hideLabel
          least={1}
          button={stockText('stock.submit')}
          action={action}
          save={(typed) => addStock(pack, typed)}
        />
      ),
    ],
  ];

  return (
    <>
      <PageHead title={stockText('stock.title')}>
        {data && <p className="quiet">{panelText('list.count', { count: data.total })}</p>}
        <ButtonLink variant="plain" to="/admin/batches">
          {stockText('batch.title')}
        </ButtonLink>
      </PageHead>
      {!data && <QueryFallback query={result} />}
      {data && (
        <>
          {can('settings.manage') && (
            <NumberForm
              key={data.lowStockAt}
              label={stockText('stock.threshold')}
              least={0}
              value={data.lowStockAt}
              button={stockText('stock.save')}
              action={action}
              save={async (lowStockAt) => void (await call('PUT /api/settings', { lowStockAt }))}
            />
          )}
          <PagedTable columns={columns} rows={data.packs} total={data.total} keyOf={({ sku }) => sku}>
            <EmptyState
              title={stockText('stock.none')}
              hint={stockText('stock.noneHint', { count: data.lowStockAt })}
            />
          </PagedTable>
        </>
      )}
      {action.toast}
    </>
  );
}
