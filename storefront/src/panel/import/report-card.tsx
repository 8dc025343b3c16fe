import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import type { ReactNode } from 'react';
import { Fold } from '../../ui/layout/disclosure';
import { Notice } from '../../ui/feedback/notice';
import styles from './import.module.css';
import { FATES, Notes, Products, type Fate } from './report-lists';
import { counted, figure, importText } from './text';
import { useArrival } from './use-focus-on-change';

export function isWritten({ outcome }: ImportReport): boolean {
  return outcome === 'written' || outcome === 'stopped';
}

/** How many products the file adds or changes, once its problems are skipped. */
export function productsToWrite({ preview }: ImportReport): number {
  return preview.added.products + preview.changed.products;
}

function Outcome({ report }: { report: ImportReport }): ReactNode {
  const { outcome, products, packs, problemCount } = report;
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
  if (problemCount === 0) return !hasWork && <Notice kind="success">{importText('preview.nothing')}</Notice>;
  const problems = counted(problemCount, 'problem');
  return (
    <Notice kind="error">
      {importText(hasWork ? 'preview.problems' : 'preview.onlyProblems', { problems })}
    </Notice>
  );
}

function factsOf(report: ImportReport): string[] {
  const { incomplete, newCategories, newDistricts, pictures, unfetchedPictures } = report.preview;
  const isAhead = !isWritten(report);
  return [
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
  return importText('list.title', { what, count: figure(count) });
}

/** The preview and, once the file is written, the report. What asks for the owner's eye is open, and the rest folded. */
export function ReportCard({ report, isStale }: { report: ImportReport; isStale: boolean }): ReactNode {
  const { preview, problems, problemCount, warnings, warningCount } = report;
  const tense = isWritten(report) ? 'report' : 'preview';
  const card = useArrival(report);
  const products = (fate: Fate): ReactNode => <Products {...preview[fate]} fate={fate} />;
  const title = (fate: Fate): string => titled(importText(`${tense}.${fate}`), preview[fate].products);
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
        {FATES.map((fate) => (
          <div key={fate} className={preview[fate].products > 0 ? styles[fate] : undefined}>
            <dt>{importText(`${tense}.${fate}`)}</dt>
            <dd>
              <strong>{counted(preview[fate].products, 'product')}</strong>{' '}
              {counted(preview[fate].packs, 'pack')}
            </dd>
          </div>
        ))}
      </dl>
      {factsOf(report).map((fact) => (
        <p key={fact}>{fact}</p>
      ))}
      {problemCount > 0 && (
        <div>
          <h3>{titled(importText('list.problems'), problemCount)}</h3>
          <Notes notes={problems} total={problemCount} />
        </div>
      )}
      {warningCount > 0 && (
        <Fold title={titled(importText('list.warnings'), warningCount)} isLazy>
          <Notes notes={warnings} total={warningCount} />
        </Fold>
      )}
      {(['added', 'changed'] as const).map(
        (fate) =>
          preview[fate].products > 0 && (
            <div key={fate}>
              <h3>{title(fate)}</h3>
              {products(fate)}
            </div>
          ),
      )}
      <div className={styles.folds}>
        {(['refused', 'unchanged'] as const).map(
          (fate) =>
            preview[fate].products > 0 && (
              <Fold key={fate} title={title(fate)} isLazy>
                {products(fate)}
              </Fold>
            ),
        )}
      </div>
    </section>
  );
}
