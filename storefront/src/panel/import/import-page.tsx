import type { ReactNode } from 'react';
import { ErrorNotice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import foot from '../ui/foot-bar.module.css';
import { ChoicesCard } from './options/options-card';
import { ExportCard } from './export-card';
import { FileCard } from './file-card';
import styles from './import.module.css';
import { NextStep } from './next-step';
import { Progress } from './progress';
import { ReportCard } from './report-card';
import { importText } from './text';
import { useImport } from './use-import';

export default function ImportPage(): ReactNode {
  const importing = useImport();
  const { report, error, work, isStale } = importing;
  return (
    <div className="stack">
      <PageHead title={importText('title')} />
      <div className={styles.pair}>
        <ExportCard />
        <FileCard {...importing} />
      </div>
      {report && <ChoicesCard {...importing} report={report} />}
      {report && !report.sheet.needsMapping && <ReportCard report={report} isStale={isStale} />}
      <div className={foot.bar}>
        <ErrorNotice error={error} />
        <Progress {...importing} />
        {report && !work && <NextStep {...importing} report={report} />}
      </div>
    </div>
  );
}
