import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/layout/disclosure';
import { Notice } from '../../ui/feedback/notice';
import { formatCount } from '../ui/text';
import styles from './import.module.css';
import { CHANGE_KINDS, Notes, Products, type ChangeKind } from './report-lists';
import { counted, importText } from './text';
import { useFocusOnChange } from './use-focus-on-change';

export function isWritten({ outcome }: ImportReport): boolean {
  return outcome === 'written' || outcome === 'stopped';
}

/** How many products the file adds or changes, once its problems are skipped. */
export function productsToWrite({ preview }: ImportReport): number {
  return preview.added.products + preview.changed.products;
}

function Outcome({ report }: { report: ImportReport }): ReactNode {
  const { outcome, products, packs, problemCount, preview } = report;
  const hasWork = productsToWrite(report) > 0;
  if (outcome === 'stopped') return <Notice kind="error">{importText('report.stopped')}</Notice>;
  if (outcome === 'written') {
    const values = { products: counted(products, 'product'), packs: counted(packs, 'pack') };
    return (
      <Notice kind="success">
        {importText(packs > 0 ? 'report.written' : 'report.writtenNoPacks', values)}
      </Notice>
    );
  }
  const isOpen = preview.conflicts.some(({ answer }) => !answer);
  if (problemCount === 0 && isOpen) return <Notice kind="info">{importText('preview.choose')}</Notice>;
  const isAlike = preview.keptNewer + preview.conflictCount === 0;
  if (problemCount === 0)
    return (
      !hasWork && (
        <Notice kind="success">{importText(isAlike ? 'preview.nothing' : 'preview.noEdits')}</Notice>
      )
    );
  const problems = counted(problemCount, 'problem');
  return (
    <Notice kind="error">
      {importText(hasWork ? 'preview.problems' : 'preview.onlyProblems', { problems })}
    </Notice>
  );
}

function factsOf(report: ImportReport): string[] {
  const { incomplete, newCategories, newDistricts, pictures, unfetchedPictures, keptNewer, changed } =
    report.preview;
  const isOtherShop = report.sheet.format === 'porunai' && !report.sheet.isOwnExport;
  const isAhead = !isWritten(report);
  return [
    keptNewer > 0 && importText('preview.keptNewer', { products: counted(keptNewer, 'product') }),
    isAhead && isOtherShop && changed.products > 0 && importText('preview.otherShop'),
    incomplete > 0 &&
      importText(isAhead ? 'preview.incomplete' : 'report.incomplete', {
        products: counted(incomplete, 'product'),
      }),
    newCategories.length > 0 &&
      importText('preview.newCategories', { names: newCategories.slice(0, 30).join(', ') }),
    newDistricts.length > 0 && importText('preview.newDistricts', { names: newDistricts.join(', ') }),
    isAhead && pictures > 0 && importText('pictures.stored', { pictures: counted(pictures, 'picture') }),
    isAhead &&
      unfetchedPictures > 0 &&
      importText('pictures.unfetched', { pictures: counted(unfetchedPictures, 'picture') }),
  ].filter((fact) => fact !== false);
}

function titled(what: string, count: number): string {
  return importText('list.title', { what, count: formatCount(count) });
}

/** The preview and, once the file is written, the report. What asks for the owner's eye is open, and the rest folded. */
export function ReportCard({
  report,
  isStale,
  children,
}: {
  report: ImportReport;
  isStale: boolean;
  children?: ReactNode;
}): ReactNode {
  const { preview, problems, problemCount, warnings, warningCount } = report;
  const tense = isWritten(report) ? 'report' : 'preview';
  const card = useFocusOnChange(report);
  const products = (kind: ChangeKind): ReactNode => <Products {...preview[kind]} kind={kind} />;
  const title = (kind: ChangeKind): string => titled(importText(`${tense}.${kind}`), preview[kind].products);
  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={importText(`${tense}.title`)}
      className={`card stack ${isStale ? styles.stale : ''}`}
    >
      <h2>{importText(`${tense}.title`)}</h2>
      <Outcome report={report} />
      <dl className={styles.counts}>
        {CHANGE_KINDS.map((kind) => (
          <div key={kind} className={preview[kind].products > 0 ? styles[kind] : undefined}>
            <dt>{importText(`${tense}.${kind}`)}</dt>
            <dd>
              <strong>{counted(preview[kind].products, 'product')}</strong>{' '}
              {counted(preview[kind].packs, 'pack')}
            </dd>
          </div>
        ))}
      </dl>
      {factsOf(report).map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      {children}
      {problemCount > 0 && (
        <div>
          <h3>{titled(importText('list.problems'), problemCount)}</h3>
          <Notes notes={problems} total={problemCount} />
        </div>
      )}
      {warningCount > 0 && (
        <div>
          <h3>{titled(importText('list.warnings'), warningCount)}</h3>
          <Notes notes={warnings} total={warningCount} />
        </div>
      )}
      {(['added', 'changed'] as const).map(
        (kind) =>
          preview[kind].products > 0 && (
            <div key={kind}>
              <h3>{title(kind)}</h3>
              {products(kind)}
            </div>
          ),
      )}
      <div className={styles.folds}>
        {(['refused', 'unchanged'] as const).map(
          (kind) =>
            preview[kind].products > 0 && (
              <Disclosure key={kind} title={title(kind)} isLazy>
                {products(kind)}
              </Disclosure>
            ),
        )}
      </div>
    </section>
  );
}
