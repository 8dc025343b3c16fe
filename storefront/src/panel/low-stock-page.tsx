import type { LowPack } from '@porunai/domain/api/shop/panel';
import { packName } from '@porunai/domain/catalogue/pack';
import type { FormEvent, ReactNode } from 'react';
import { call } from '../api/client';
import { usePrivate } from '../api/use-call';
import { pageIn, useQuery } from '../browser/use-query';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import { PageHead } from '../ui/page-head';
import { Empty, Waiting } from '../ui/states';
import { PAGE_SIZE, PagedTable, type Column } from './list-table';
import styles from './list-table.module.css';
import { panelText } from './text';
import { useDeed, type Deed } from './use-deed';

interface NumberFormProps {
  label: string;
  hideLabel?: boolean;
  least: number;
  value?: number;
  button: string;
  deed: Deed;
  save(typed: string): Promise<string | undefined>;
}

function NumberForm({ least, value, button, deed, save, ...labelled }: NumberFormProps): ReactNode {
  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (await deed.run(() => save(String(new FormData(form).get('number'))))) form.reset();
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
      <Button type="submit" look="outline" disabled={deed.isBusy}>
        {button}
      </Button>
    </form>
  );
}

async function addStock({ sku, name, weight }: LowPack, change: string): Promise<string> {
  const { quantity } = await call('POST /api/stock/:sku', { sku, change, reason: panelText('stock.reason') });
  return panelText('stock.added', { pack: packName(name, weight), quantity });
}

export default function LowStockPage(): ReactNode {
  // Not kept fresh: a row would move from under the hand that is typing in it.
  const reading = usePrivate('GET /api/admin/low-stock', {
    page: pageIn(useQuery().query),
    limit: PAGE_SIZE,
  });
  const deed = useDeed(reading.mutate);
  const { data } = reading;

  const columns: Column<LowPack>[] = [
    [panelText('stock.product'), ({ name }) => <strong>{name}</strong>],
    [panelText('stock.pack'), ({ weight }) => weight],
    [
      panelText('stock.left'),
      ({ quantity }) => (quantity > 0 ? quantity : <Badge tone="danger">{panelText('stock.soldOut')}</Badge>),
    ],
    [
      panelText('stock.add'),
      (pack) => (
        <NumberForm
          label={panelText('stock.addTo', { pack: packName(pack.name, pack.weight) })}
          hideLabel
          least={1}
          button={panelText('stock.submit')}
          deed={deed}
          save={(typed) => addStock(pack, typed)}
        />
      ),
    ],
  ];

  return (
    <>
      <PageHead title={panelText('stock.title')}>
        {data && <p className="quiet">{panelText('users.count', { count: data.total })}</p>}
      </PageHead>
      {!data && <Waiting on={reading} />}
      {data && (
        <>
          <NumberForm
            key={data.lowStockAt}
            label={panelText('stock.threshold')}
            least={0}
            value={data.lowStockAt}
            button={panelText('stock.save')}
            deed={deed}
            save={async (lowStockAt) => void (await call('PUT /api/settings', { lowStockAt }))}
          />
          <PagedTable columns={columns} rows={data.packs} total={data.total} keyOf={({ sku }) => sku}>
            <Empty
              title={panelText('stock.none')}
              hint={panelText('stock.noneHint', { count: data.lowStockAt })}
            />
          </PagedTable>
        </>
      )}
      {deed.toast}
    </>
  );
}
