import type { CustomerImport, RowNote } from '@porunai/domain/api/customers/customers';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@porunai/domain/catalogue/import-fields';
import { addressInLines } from '@porunai/domain/delivery/address';
import { formatPhone } from '@porunai/domain/identity/phone';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { clientError } from '../../api/client';
import { upload } from '../../api/upload';
import { useAction } from '../../api/use-action';
import { ErrorNotice, Notice } from '../../ui/feedback/notice';
import { Button, ButtonLink } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { FileButton } from '../ui/file-button';
import { ListTable, type Column } from '../ui/list-table';
import { formatCount } from '../ui/text';
import styles from './customers.module.css';
import { customersText } from './text';

const LIMITS = { megabytes: MAX_IMPORT_BYTES / 1024 / 1024, rows: formatCount(MAX_IMPORT_ROWS) };

const SAMPLE_COLUMNS: Column<CustomerImport['sample'][number]>[] = [
  [customersText('name'), ({ name }) => <strong>{name}</strong>],
  [
    customersText('contact'),
    ({ phone, email }) => [phone && formatPhone(phone), email].filter(Boolean).join('\n'),
  ],
  [
    customersText('address'),
    ({ address }) => (address ? addressInLines(address) : customersText('noAddress')),
  ],
];

function RowNotes({ title, notes, count }: { title: string; notes: RowNote[]; count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <details open={count <= 10} className={styles.rowNotes}>
      <summary>{`${title} (${formatCount(count)})`}</summary>
      <ul>
        {notes.map((note, at) => (
          <li key={at}>{customersText('file.row', note)}</li>
        ))}
        {count > notes.length && (
          <li>{customersText('file.more', { count: formatCount(count - notes.length) })}</li>
        )}
      </ul>
    </details>
  );
}

function Counts({ kind, customers, added, updated, orders, ordersAdded }: CustomerImport): ReactNode {
  const figures = [
    ...(kind === 'orders' ? [[customersText('file.newOrders'), ordersAdded] as const] : []),
    [customersText('file.added'), added],
    [customersText('file.updated'), updated],
    kind === 'orders'
      ? [customersText('file.knownOrders'), orders - ordersAdded]
      : [customersText('file.unchanged'), customers - added - updated],
  ] as const;
  return (
    <dl className={styles.figures}>
      {figures.map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{formatCount(Number(count))}</strong>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export default function CustomerImportPage(): ReactNode {
  const [read, setRead] = useState<{ file: File; report: CustomerImport; isDone: boolean }>();
  const { isBusy, error, run } = useAction();
  const result = useRef<HTMLElement>(null);
  useEffect(() => result.current?.focus(), [read]);

  async function preview(chosen: File): Promise<void> {
    setRead(undefined);
    if (chosen.size > MAX_IMPORT_BYTES) throw clientError(customersText('file.limits', LIMITS));
    // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    setRead({
      file,
      report: await upload('POST /api/customers/import', { file, dryRun: true }),
      isDone: false,
    });
  }
  async function apply(file: File): Promise<void> {
    setRead({ file, report: await upload('POST /api/customers/import', { file }), isDone: true });
  }

  return (
    <>
      <PageHead
        title={customersText('file.title')}
        back={{ to: '/admin/customers', text: customersText('title') }}
      />
      <section className="card stack">
        <p>{customersText('file.about')}</p>
        <p>{customersText('file.aboutOrders')}</p>
        <div>
          <FileButton
            variant={read ? 'outline' : 'solid'}
            disabled={isBusy}
            onChoose={([file]) => file && run(() => preview(file))}
          >
            {customersText(read ? 'file.chooseAnother' : 'file.choose')}
          </FileButton>
        </div>
        <p className="quiet">{customersText('file.limits', LIMITS)}</p>
        {isBusy && !read && <Notice kind="info">{customersText('file.reading')}</Notice>}
        {!read && <ErrorNotice error={error} />}
      </section>
      {read && (
        <section ref={result} tabIndex={-1} className="card stack">
          <h2>{read.file.name}</h2>
          <Notice kind={read.isDone ? 'success' : 'info'}>
            {customersText(read.isDone ? 'file.done' : 'file.preview')}
          </Notice>
          <Counts {...read.report} />
          <RowNotes
            title={customersText('file.problems')}
            notes={read.report.problems}
            count={read.report.problemCount}
          />
          <RowNotes
            title={customersText('file.warnings')}
            notes={read.report.warnings}
            count={read.report.warningCount}
          />
          {!read.isDone && read.report.sample.length > 0 && (
            <>
              <h3>{customersText('file.sample')}</h3>
              <ListTable
                columns={SAMPLE_COLUMNS.slice(0, read.report.kind === 'orders' ? -1 : undefined)}
                rows={read.report.sample}
                keyOf={({ row }) => String(row)}
              />
            </>
          )}
          <ErrorNotice error={error} />
          <div>
            {read.isDone ? (
              <ButtonLink to="/admin/customers">{customersText('file.see')}</ButtonLink>
            ) : (
              <Button
                disabled={read.report.customers === 0}
                aria-disabled={isBusy}
                onClick={() => run(() => apply(read.file))}
              >
                {customersText(isBusy ? 'file.importing' : 'import')}
              </Button>
            )}
          </div>
        </section>
      )}
    </>
  );
}
