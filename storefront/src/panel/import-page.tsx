import type { ReactNode } from 'react';
import { Notice } from '../ui/notice';
import { PageHead } from '../ui/page-head';
import foot from './foot-bar.module.css';
import { ChoicesCard } from './importing/choices-card';
import { ExportCard } from './importing/export-card';
import { FileCard } from './importing/file-card';
import styles from './importing/importing.module.css';
import { NextStep } from './importing/next-step';
import { Progress } from './importing/progress';
import { ReportCard } from './importing/report-card';
import { importText } from './importing/text';
import { useImport } from './importing/use-import';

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
        {error && <Notice kind="error">{error.message}</Notice>}
        <Progress {...importing} />
        {report && !work && <NextStep {...importing} report={report} />}
      </div>
    </div>
  );
}
