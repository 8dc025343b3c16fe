import { slugOf } from '@porunai/domain/catalogue/slug';
import { RESERVED_SLUGS } from '@porunai/domain/catalogue/rules/product';
import { slugFromName } from '@porunai/kit/documents/name-slug';
import { handleOf } from './product-matching';
import type { PlanContext, Target } from './plan';

/**
 * Gives each new product a free slug: its handle if that can be one, so that old links need no change. In the shop's
 * own export a new handle is a new slug for an existing product too.
 */
export function chooseSlugs(targets: Target[], { shop, format, choices }: PlanContext): void {
  const taken = new Set([...RESERVED_SLUGS, ...shop.bySlug.keys()]);
  const tries = new Map<string, number>();
  function freeSlug(wanted: string): string {
    for (;;) {
      const attempt = (tries.get(wanted) ?? 0) + 1;
      const slug = attempt === 1 ? wanted : `${wanted}-${attempt}`;
      tries.set(wanted, attempt);
      if (!taken.has(slug)) return slug;
    }
  }

  for (const target of targets) {
    const handle = handleOf(target.parsed);
    const { before } = target;
    const isOwnOldSlug = before && handle !== before.slug && shop.bySlug.get(handle ?? '') === before;
    if (isOwnOldSlug && format === 'porunai' && choices.overwrite) target.slug = handle;
    if (!handle || taken.has(handle)) continue;
    taken.add(handle);
    if (slugOf(handle) === handle && (!before || format === 'porunai')) target.slug = handle;
  }
  for (const target of targets.filter(({ before, slug }) => !before && !slug)) {
    target.slug = freeSlug(slugFromName(target.parsed.name?.value ?? ''));
    taken.add(target.slug);
  }
}
