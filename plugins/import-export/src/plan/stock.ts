import type { ParsedPack } from '../parse/parsed-file';
import { issueAt } from '../import/messages';
import type { PlanContext, PackPlan, PlanIssues } from './plan';

/**
 * What a row's stock figure does. For a pack that the shop has, it counts only if someone wrote it for this import:
 * one that an export put there, or that was imported before, would bring back what has been sold since.
 */
export function planStock(
  { stock, exportedStock, isUntracked, row }: ParsedPack,
  pack: { sku: string | undefined; name: string; isMadeToOrder: boolean; isBox: boolean; isNew: boolean },
  { shop: { levels, history }, choices }: PlanContext,
  issues: PlanIssues,
): Pick<PackPlan, 'stock' | 'figure'> {
  const { sku, name } = pack;
  if (pack.isBox) {
    if (stock?.value && stock.value !== exportedStock?.value)
      issues.repeated.push(issueAt(stock, 'boxStock'));
    return {};
  }
  if (isUntracked) {
    if (pack.isNew) issues.repeated.push(issueAt(isUntracked, 'untracked'));
    if (!pack.isMadeToOrder) issues.repeated.push(issueAt(isUntracked, 'keptCount'));
    // There, 0 does not mean sold out.
    if (pack.isMadeToOrder || !stock?.value) return {};
  }
  if (pack.isMadeToOrder) {
    if (stock?.value && stock.value !== exportedStock?.value) issues.repeated.push(issueAt(stock, 'noCount'));
    return {};
  }
  if (!stock) {
    if (!sku) issues.repeated.push(issueAt({ row }, 'noStock'));
    return {};
  }
  const figure = { figure: stock.value, exported_figure: exportedStock?.value ?? null };
  if (!sku) return { stock: { figure: stock.value, seen: 0 }, figure };

  const level = levels.get(sku) ?? 0;
  const last = history.stock.get(sku);
  const wasImported = last?.figure === figure.figure && last.exported_figure === figure.exported_figure;
  if (choices.stock === 'none') return {};
  if (choices.stock !== 'all') {
    if (stock.value === exportedStock?.value) return {};
    if (wasImported || (!exportedStock && history.wasExported(sku, stock.value))) {
      const origin = wasImported ? 'imported' : 'exported';
      if (level !== stock.value)
        issues.warnings.push(issueAt(stock, 'oldStock', { name, level, figure: stock.value, origin }));
      return {};
    }
  }
  return {
    stock: level === stock.value ? undefined : { figure: stock.value, seen: level },
    figure: wasImported ? undefined : figure,
  };
}
