import {
  NOTE_LIMIT,
  PREVIEW_LIMIT,
  type ImportReport,
  type PreviewedProduct,
} from '@porunai/domain/api/catalogue/import';
import { toRupees } from '@porunai/domain/money/paise';
import { packTitle } from '@porunai/domain/catalogue/pack';
import type { CatalogueFile, FilePack, Remark } from './catalogue-file';
import { remarkAt, tell } from './import-sentences';
import { indexBy } from './pictures/file-names';
import type { ProductPlan } from './planning/plan';
import type { ImportPlan } from './planning/plan-import';

type PreviewList = ImportReport['preview']['added'];

const listed = new Intl.ListFormat('en-GB');

function inOrder(remarks: Remark[]): Remark[] {
  return remarks
    .toSorted((one, other) => one.row - other.row)
    .slice(0, NOTE_LIMIT)
    .map(({ row, column, message }) => ({ row, column, message }));
}

function onceEach(remarks: Remark[]): Remark[] {
  return [...indexBy(remarks, ({ message }) => message)].flatMap(([message, [first, ...more]]) =>
    first
      ? [{ ...first, message: more.length > 0 ? tell('likewise', { message, count: more.length }) : message }]
      : [],
  );
}

export function problemsOf(file: CatalogueFile, { products }: ImportPlan): Remark[] {
  return [...file.problems, ...products.flatMap(({ problems }) => problems)];
}

function previewed(plan: ProductPlan, packs: string[]): PreviewedProduct {
  const { target, documentId, name, onSale, needs, changes } = plan;
  return {
    row: target.said.row,
    documentId,
    name,
    packs,
    onSale,
    needs,
    changes: changes.slice(0, PREVIEW_LIMIT),
  };
}

/** Those that still lack something come first, since they are what the owner has to see to. */
function listOf(plans: ProductPlan[], fate: ProductPlan['fate']): PreviewList {
  const own = plans.filter((plan) => plan.fate === fate);
  const counted = own.flatMap(({ packs }) =>
    packs.filter(({ changes }) => fate !== 'changed' || changes.length > 0),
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

function refusedTitle({ row, size, variant, price, sku }: FilePack): string {
  const title = packTitle({ ...size?.value, variant: variant?.value, price: price && toRupees(price.value) });
  return title || sku?.value || `Row ${row}`;
}

function refusedList(plans: ProductPlan[]): PreviewList {
  const own = plans.filter(({ fate, refusedPacks }) => fate === 'refused' || refusedPacks.length > 0);
  return {
    products: own.length,
    packs: own.reduce((sum, { refusedPacks }) => sum + refusedPacks.length, 0),
    shown: own.slice(0, PREVIEW_LIMIT).map((plan) => ({
      ...previewed(plan, plan.refusedPacks.slice(0, PREVIEW_LIMIT).map(refusedTitle)),
      ...{ row: plan.refusedPacks[0]?.row ?? plan.target.said.row, needs: [], changes: [] },
    })),
  };
}

export function reportOf(
  file: CatalogueFile,
  plan: ImportPlan,
  outcome: ImportReport['outcome'],
): ImportReport {
  const { products, newGroups, circumstances } = plan;
  const problems = problemsOf(file, plan);
  const warnings = [
    ...file.warnings,
    ...plan.warnings,
    ...products.flatMap((product) => product.warnings),
    ...onceEach(products.flatMap(({ repeated }) => repeated)),
  ];
  const kept = products.filter(({ fate }) => fate !== 'refused');
  // Every new product may have one of these, so they come last, and crowd out no warning about the file.
  const lacks = kept.flatMap(({ target, name, needs }) =>
    needs.length > 0 ? remarkAt(target.said, 'needs', { name, needs: listed.format(needs) }) : [],
  );
  const [added, changed] = [listOf(products, 'added'), listOf(products, 'changed')];
  const isHeldBack =
    outcome === 'refused' ||
    (outcome === 'previewed' && problems.length > 0 && !circumstances.choices.skipProblems);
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
      incomplete: kept.filter(({ fate, needs }) => fate !== 'unchanged' && needs.length > 0).length,
      newCategories: [...newGroups.category].map(({ name }) => name),
      newDistricts: [...newGroups.district].map(({ name }) => name),
      pictures: new Set(kept.flatMap(({ pictures }) => pictures?.filter(({ pending }) => pending) ?? []))
        .size,
      unfetchedPictures: kept.reduce((sum, { target }) => sum + (target.pictures?.unfetched.length ?? 0), 0),
    },
    sheet: {
      ...{
        format: file.format,
        needsMapping: file.format === 'unknown',
        names: file.sheets,
        name: file.sheet,
      },
      columns: file.columns.map(({ name, samples }) => ({ heading: name, samples })),
      mapping: file.mapping,
    },
  };
}
