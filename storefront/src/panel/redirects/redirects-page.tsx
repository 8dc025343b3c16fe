import type { MissingAddress, RedirectImport } from '@porunai/domain/api/catalogue/redirects';
import { cmsPath } from '@porunai/domain/pages/links';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { upload } from '../../api/upload';
import { usePrivateQuery } from '../../api/use-call';
import { Notice } from '../../ui/feedback/notice';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { FileButton } from '../ui/file-button';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import { dayText, panelText } from '../ui/text';
import { useListAction } from '../ui/use-list-action';
import { RedirectDialog } from './redirect-dialog';
import styles from './redirects-page.module.css';
import { redirectsText } from './text';

function ImportResult({ redirects, problems, problemCount }: RedirectImport): ReactNode {
  return (
    <>
      <Notice kind={problemCount > 0 ? 'error' : 'success'}>
        {redirectsText('imported', { count: redirects })}{' '}
        {problemCount > 0 && redirectsText('leftOut', { count: problemCount })}
      </Notice>
      {problems.map((problem) => (
        <p key={problem.row}>{redirectsText('problem', problem)}</p>
      ))}
    </>
  );
}

export default function RedirectsPage(): ReactNode {
  const result = usePrivateQuery('GET /api/admin/missing-addresses', usePaging());
  const { toast, isBusy, run } = useListAction(result.mutate);
  const [editing, setEditing] = useState<{ from?: string }>();
  const [imported, setImported] = useState<RedirectImport>();

  const importFile = (file: File): Promise<boolean> =>
    run(async () => {
      setImported(undefined);
      setImported(await upload('POST /api/redirects/import', { file }));
      return undefined;
    });
  const accept = ({ path, suggestion }: MissingAddress): Promise<boolean> =>
    run(async () =>
      redirectsText('saved', await call('POST /api/redirects', { from: path, to: suggestion.to })),
    );
  const clear = ({ path }: MissingAddress): Promise<boolean> =>
    run(async () => void (await call('POST /api/admin/missing-addresses/clear', { paths: [path] })));

  const actions = (address: MissingAddress): ReactNode => {
    const words = { path: address.path, name: address.suggestion.name };
    return (
      <div className={styles.choices}>
        <Button
          variant="plain"
          disabled={isBusy}
          aria-label={redirectsText('suggestOf', words)}
          onClick={() => accept(address)}
        >
          {redirectsText('suggest', words)}
        </Button>
        <Button variant="plain" onClick={() => setEditing({ from: address.path })}>
          {redirectsText('elsewhere')}
        </Button>
        <Button
          variant="plain"
          disabled={isBusy}
          aria-label={redirectsText('clearOf', words)}
          onClick={() => clear(address)}
        >
          {redirectsText('clear')}
        </Button>
      </div>
    );
  };
  const columns: Column<MissingAddress>[] = [
    [redirectsText('address'), ({ path }) => <strong>{path}</strong>, 'prose'],
    [redirectsText('times'), ({ count }) => count],
    [redirectsText('last'), ({ lastDay }) => dayText(lastDay)],
    [panelText('list.actions'), actions, 'actions'],
  ];

  return (
    <div className="stack">
      <PageHead title={redirectsText('title')} />
      <section className="card stack">
        <p>
          {redirectsText('about')} <a href={cmsPath('redirect')}>{redirectsText('all')}</a>
        </p>
        <div className={styles.buttons}>
          <Button onClick={() => setEditing({})}>{redirectsText('add')}</Button>
          <FileButton variant="outline" disabled={isBusy} onChoose={([file]) => file && importFile(file)}>
            {redirectsText('file')}
          </FileButton>
        </div>
        <p className="quiet">{redirectsText('fileHint')}</p>
        {imported && <ImportResult {...imported} />}
      </section>
      <h2>{redirectsText('missing')}</h2>
      {result.data ? (
        <PagedTable
          columns={columns}
          rows={result.data.addresses}
          total={result.data.total}
          keyOf={({ path }) => path}
        >
          <EmptyState title={redirectsText('none')} hint={redirectsText('noneHint')} />
        </PagedTable>
      ) : (
        <QueryFallback query={result} />
      )}
      {editing && (
        <RedirectDialog
          {...editing}
          onSaved={(message) => run(async () => message)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {toast}
    </div>
  );
}
