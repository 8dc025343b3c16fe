import {
  NOTE_LIMIT,
  PREVIEW_LIMIT,
  type ImportReport,
  type PreviewedProduct,
} from '@porunai/domain/api/catalogue/import';
import { toRupees } from '@porunai/domain/money/paise';
import { packTitle } from '@porunai/domain/catalogue/pack';
import type { ParsedFile, ParsedPack, Issue } from '../parse/parsed-file';
import { issueAt, importMessage } from './messages';
import { indexBy } from '../index-by';
import type { ProductPlan } from '../plan/plan';
import type { ImportPlan } from '../plan/plan-import';

type PreviewList = ImportReport['preview']['added'];

const listed = new Intl.ListFormat('en-GB');

function inOrder(issues: Issue[]): Issue[] {
  return issues
    .toSorted((one, other) => one.row - other.row)
    .slice(0, NOTE_LIMIT)
    .map(({ row, column, message }) => ({ row, column, message }));
}

function onceEach(issues: Issue[]): Issue[] {
  return [...indexBy(issues, ({ message }) => message)].flatMap(([message, [first, ...more]]) =>
    first
      ? [
          {
            ...first,
            message: more.length > 0 ? importMessage('likewise', { message, count: more.length }) : message,
          },
        ]
      : [],
  );
}

export function problemsOf(file: ParsedFile, { products }: ImportPlan): Issue[] {
  return [...file.problems, ...products.flatMap(({ problems }) => problems)];
}

function previewed(plan: ProductPlan, packs: string[]): PreviewedProduct {
  const { target, documentId, name, onSale, needs, changes } = plan;
  return {
    row: target.parsed.row,
    documentId,
    name,
    packs,
    onSale,
    needs,
    changes: changes.slice(0, PREVIEW_LIMIT),
  };
}

/** Those that still lack something come first, since they are what the owner has to see to. */
function listOf(plans: ProductPlan[], outcome: ProductPlan['outcome']): PreviewList {
  const own = plans.filter((plan) => plan.outcome === outcome);
  const counted = own.flatMap(({ packs }) =>
    packs.filter(({ changes }) => outcome !== 'changed' || changes.length > 0),
  );
  return {
    products: own.length,
    packs: counted.length,
    shown: own
      .toSorted((one, other) => Math.sign(other.needs.length) - Math.sign(one.needs.length))
      .slice(0, PREVIEW_LIMIT)
      .map((plan) =>
        previewed(
          plan,
          plan.packs.map(({ after }) => packTitle(after)),
        ),
      ),
  };
}

function refusedTitle({ row, size, variant, price, sku }: ParsedPack): string {
  const title = packTitle({ ...size?.value, variant: variant?.value, price: price && toRupees(price.value) });
  return title || sku?.value || `Row ${row}`;
}

function refusedList(plans: ProductPlan[]): PreviewList {
  const own = plans.filter(({ outcome, refusedPacks }) => outcome === 'refused' || refusedPacks.length > 0);
  return {
    products: own.length,
    packs: own.reduce((sum, { refusedPacks }) => sum + refusedPacks.length, 0),
    shown: own.slice(0, PREVIEW_LIMIT).map((plan) => ({
      ...previewed(plan, plan.refusedPacks.slice(0, PREVIEW_LIMIT).map(refusedTitle)),
      ...{ row: plan.refusedPacks[0]?.row ?? plan.target.parsed.row, needs: [], changes: [] },
    })),
  };
}

export function reportOf(file: ParsedFile, plan: ImportPlan, outcome: ImportReport['outcome']): ImportReport {
  const { products, newGroups, context, merged } = plan;
  const problems = problemsOf(file, plan);
  const warnings = [
    ...file.warnings,
    ...plan.warnings,
    ...products.flatMap((product) => product.warnings),
    ...onceEach(products.flatMap(({ repeated }) => repeated)),
  ];
  const kept = products.filter(({ outcome }) => outcome !== 'refused');
  // Every new product may have one of these, so they come last, and crowd out no warning about the file.
  const lacks = kept.flatMap(({ target, name, needs }) =>
    needs.length > 0 ? issueAt(target.parsed, 'needs', { name, needs: listed.format(needs) }) : [],
  );
  const [added, changed] = [listOf(products, 'added'), listOf(products, 'changed')];
  const isHeldBack =
    outcome === 'refused' ||
    (outcome === 'previewed' && problems.length > 0 && !context.choices.skipProblems);
  return {
    products: isHeldBack ? 0 : added.products + changed.products,
    packs: isHeldBack ? 0 : added.packs + changed.packs,
    ...{
      problems: inOrder(problems),
      warnings: [...inOrder(warnings), ...inOrder(lacks)].slice(0, NOTE_LIMIT),
    },
    ...{ problemCount: problems.length, warningCount: warnings.length + lacks.length, outcome },
    preview: {
      ...{ added, changed, unchanged: listOf(products, 'unchanged'), refused: refusedList(products) },
      incomplete: kept.filter(({ outcome, needs }) => outcome !== 'unchanged' && needs.length > 0).length,
      newCategories: [...newGroups.category].map(({ name }) => name),
      newDistricts: [...newGroups.district].map(({ name }) => name),
      pictures: new Set(kept.flatMap(({ pictures }) => pictures?.filter(({ pending }) => pending) ?? []))
        .size,
      unfetchedPictures: kept.reduce((sum, { target }) => sum + (target.pictures?.unfetched.length ?? 0), 0),
      conflicts: merged.conflicts.slice(0, NOTE_LIMIT).map(({ column: _column, ...conflict }) => conflict),
      conflictCount: merged.conflicts.length,
      keptNewer: merged.keptNewer,
    },
    sheet: {
      ...{
        format: file.format,
        needsMapping: file.format === 'unknown',
        isOwnExport: merged.isOwnExport,
        names: file.sheets,
        name: file.sheet,
      },
      columns: file.columns.map(({ name, samples }) => ({ heading: name, samples })),
      mapping: file.mapping,
    },
  };
}
