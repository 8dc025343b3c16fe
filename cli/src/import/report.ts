import type { ImportNote, ImportReport, PreviewedProduct } from '@porunai/domain/api/catalogue/import';
import { FORMAT_NAMES } from '@porunai/domain/catalogue/import-fields';

const MAX_SHOWN = 20;
const LISTS = { added: 'Added', changed: 'Changed', unchanged: 'Unchanged', refused: 'Refused' } as const;

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

function section(title: string, lines: string[], count: number): string[] {
  const shown = lines.slice(0, MAX_SHOWN).map((line) => `  ${line}`);
  return count === 0
    ? []
    : [
        title,
        ...shown,
        ...(count > shown.length && lines.length > 0 ? [`  and ${count - shown.length} more`] : []),
        '',
      ];
}

function noteLine({ row, column, message }: ImportNote): string {
  return `Row ${row}${column && `, ${column}`}: ${message}`;
}

function productLine({ name, packs, changes }: PreviewedProduct, isChanged: boolean): string {
  const told = changes.map(({ pack, field, from, to }) =>
    [pack, field, from && `${from} →`, to].filter(Boolean).join(' '),
  );
  return [name, (isChanged ? told : packs).join(', ')].filter(Boolean).join(': ');
}

function verdict({ outcome, products, packs, problemCount, sheet }: ImportReport, skips: boolean): string {
  const amount = `${counted(products, 'product')} and ${counted(packs, 'pack')}`;
  if (sheet.needsMapping)
    return `Say with --mapping what these columns hold: ${sheet.columns.map(({ heading }) => heading).join(', ')}.`;
  if (outcome === 'written') return `Wrote ${amount}.`;
  if (outcome === 'stopped') return `Stopped after ${amount}. Run the same command again to finish.`;
  if (problemCount > 0 && !skips)
    return 'Nothing was written. Correct the problems, or leave their rows out with --skip-problems.';
  return `Nothing was written. Without --dry-run, ${amount} would be.`;
}

function opening({ sheet, preview }: ImportReport): string[] {
  if (sheet.format === 'unknown') return [];
  const kept = `What changed in the shop after this export stays, in ${counted(preview.keptNewer, 'product')}. --overwrite undoes it.`;
  return [`Read as ${FORMAT_NAMES[sheet.format]}.`, ...(preview.keptNewer > 0 ? [kept] : []), ''];
}

export function reportInWords(report: ImportReport, skips: boolean): string {
  const { preview, outcome, problems, problemCount, warnings, warningCount } = report;
  const isPlanOnly = outcome === 'previewed' || outcome === 'refused';
  const lists = Object.entries(LISTS).flatMap(([key, title]) => {
    const { products, packs, shown } = preview[key as keyof typeof LISTS];
    const lines = key === 'unchanged' ? [] : shown.map((product) => productLine(product, key === 'changed'));
    const heading = isPlanOnly && key !== 'unchanged' ? `To be ${key}` : title;
    return section(`${heading}: ${counted(products, 'product')}, ${counted(packs, 'pack')}`, lines, products);
  });
  return (
    [
      ...opening(report),
      ...lists,
      ...section(`Warnings: ${warningCount}`, warnings.map(noteLine), warningCount),
      ...section(`Problems: ${problemCount}`, problems.map(noteLine), problemCount),
      verdict(report, skips),
    ]
      // A cell's own text must not move the terminal's cursor.
      .map((line) => line.replace(/\p{Cc}/gu, ' '))
      .join('\n')
  );
}
