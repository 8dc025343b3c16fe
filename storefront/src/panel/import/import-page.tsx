import type { ReactNode } from 'react';
import { ErrorNotice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import footer from '../ui/foot-bar.module.css';
import { OptionsCard } from './options/options-card';
import { Conflicts } from './conflicts';
import { ExportCard } from './export-card';
import { FileCard } from './file-card';
import styles from './import.module.css';
import { NextStep } from './next-step';
import { Progress } from './progress';
import { isWritten, ReportCard } from './report-card';
import { importText } from './text';
import { useImport } from './use-import';

export default function ImportPage(): ReactNode {
  const state = useImport();
  const { report, error, work, isStale } = state;
  return (
    <div className="stack">
      <PageHead title={importText('title')} />
      <div className={styles.pair}>
        <ExportCard />
        <FileCard {...state} />
      </div>
      {report && <OptionsCard {...state} report={report} />}
      {report && !report.sheet.needsMapping && (
        <ReportCard report={report} isStale={isStale}>
          {!isWritten(report) && <Conflicts {...state} report={report} />}
        </ReportCard>
      )}
      <div className={footer.bar}>
        <ErrorNotice error={error} />
        <Progress {...state} />
        {report && !work && <NextStep {...state} report={report} />}
      </div>
    </div>
  );
}
