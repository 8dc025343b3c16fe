import type { ImportConflict, ImportReport } from '@porunai/domain/api/catalogue/import';
import { CONFLICT_SIDES, type ConflictSide } from '@porunai/domain/catalogue/import-fields';
import type { ReactNode } from 'react';
import { Button } from '../../ui/forms/button';
import { Choice, Choices } from '../../ui/forms/choice';
import { formatCount } from '../ui/text';
import styles from './import.module.css';
import { Rows } from './report-lists';
import { importText } from './text';
import type { ImportState } from './use-import';

/** Asks about each field that both the file and the shop have changed since the export. */
export function Conflicts({
  report,
  options,
  change,
  work,
}: ImportState & { report: ImportReport }): ReactNode {
  const { conflicts, conflictCount } = report.preview;
  if (conflictCount === 0) return null;

  function answer(some: ImportConflict[], side: ConflictSide): void {
    change({ answers: { ...options.answers, ...Object.fromEntries(some.map(({ id }) => [id, side])) } });
  }

  function question(conflict: ImportConflict): ReactNode {
    const { id, row, name, pack, field } = conflict;
    const what = [pack, field].filter(Boolean).join(' · ');
    return (
      <>
        <div>
          <strong>{name}</strong>
          <p className="quiet">{[what, importText('list.row', { row })].filter(Boolean).join(' · ')}</p>
        </div>
        <Choices legend={`${name} ${what}`} hideLegend disabled={Boolean(work)}>
          {CONFLICT_SIDES.map((side) => (
            <Choice
              key={side}
              name={id}
              checked={options.answers[id] === side}
              onChange={() => answer([conflict], side)}
            >
              <span className={styles.side}>
                {importText(`conflicts.${side}`)} <strong>{conflict[side]}</strong>
              </span>
            </Choice>
          ))}
        </Choices>
      </>
    );
  }

  return (
    <div>
      <h3>{importText('conflicts.title', { count: formatCount(conflictCount) })}</h3>
      <p>{importText('conflicts.about')}</p>
      <Rows items={conflicts} total={conflictCount} row={question} />
      {conflicts.length > 1 && (
        <div className={styles.buttons}>
          {CONFLICT_SIDES.map((side) => (
            <Button
              key={side}
              variant="outline"
              disabled={Boolean(work)}
              onClick={() => answer(conflicts, side)}
            >
              {importText(`conflicts.all.${side}`)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
