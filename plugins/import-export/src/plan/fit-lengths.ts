import { uidOf } from '@porunai/catalogue/service';
import { isBillingProgram, isWebShop, type ImportFormat } from '@porunai/domain/catalogue/import-fields';
import { issueAt } from '../import/messages';
import type { Issue, Located, ParsedProduct } from '../parse/parsed-file';
import { limitOf } from './limits';
import { locatedFields } from './product-matching';

/** Ends at a word, and a list at one of its commas, unless that would lose half. */
function cutTo(text: string, limit: number, isList: boolean): string {
  const start = text.slice(0, limit + 1);
  const end = [isList ? start.lastIndexOf(',') : -1, start.search(/\s\S*$/)].find((at) => at > limit / 2);
  return text.slice(0, end ?? limit).replace(/[\s,;:|–-]+$|\p{Cs}$/u, '');
}

/**
 * Cuts each text to what the shop can store, and says so. A typed list's name is not cut: one that is too long
 * there means a wrong column.
 */
export function fitLengths(parsed: ParsedProduct, format: ImportFormat): Issue[] {
  const warnings: Issue[] = [];
  function fitted(text: string, limit: number, place: Located<unknown>, isList = false): string {
    const { length } = text.normalize();
    if (length <= limit) return text;
    warnings.push(issueAt(place, 'cut', { length, limit }));
    return cutTo(text.normalize(), limit, isList);
  }

  const cutsName = isWebShop(format) || isBillingProgram(format);
  for (const [field, located] of locatedFields(parsed)) {
    if (typeof located.value !== 'string' || (field === 'name' && !cutsName)) continue;
    const isGroup = field === 'category' || field === 'district';
    const limit = isGroup ? limitOf(uidOf(field), 'name') : limitOf(uidOf('product'), field);
    located.value = fitted(located.value, limit, located, field === 'searchTerms');
  }
  for (const { variant } of parsed.packs)
    if (variant) variant.value = fitted(variant.value, limitOf('shop.pack', 'variant'), variant);

  const { faqs } = parsed;
  if (!faqs) return warnings;
  const limit = limitOf(uidOf('product'), 'faqs');
  if (faqs.value.splice(limit).length > 0) warnings.push(issueAt(faqs, 'tooManyQuestions', { limit }));
  for (const faq of faqs.value)
    for (const [part, text] of Object.entries(faq))
      Object.assign(faq, { [part]: fitted(text, limitOf('shop.question', part), faqs) });
  return warnings;
}
