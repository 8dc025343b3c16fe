import { findPackOnSale, skuAsTyped } from '@porunai/catalogue/service';
import type { Answer } from '@porunai/domain/api/contract';
import type { ListedRecipient } from '@porunai/domain/api/orders/recipients';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { parseRecipientsInWorker } from '@porunai/import-export/service';
import { localPackName } from '../placing/restrictions';

function lookUp(typed: string): { sku: string; name?: string; problem?: string } {
  const sku = skuAsTyped(typed) ?? typed;
  const pack = findPackOnSale({ sku });
  if (!pack || pack.boxFault === 'incomplete')
    return { sku, problem: formatMessage('recipientList.sku', { sku }) };
  const name = localPackName(pack);
  return pack.boxFault ? { sku, problem: formatMessage('recipientList.unfilled', { name }) } : { sku, name };
}

function withNamedPacks(person: ListedRecipient): ListedRecipient {
  const found = person.packs?.map(({ sku }) => lookUp(sku));
  if (!found) return person;
  return {
    ...person,
    packs: found.map(({ sku, name }) => ({ sku, name })),
    problems: [...person.problems, ...found.flatMap(({ problem }) => problem ?? [])],
  };
}

/** A pasted or uploaded list of people, with the packs that it names looked up. */
export async function readList(bytes: Buffer): Promise<Answer<'POST /api/admin/recipients/read'>> {
  const { recipients, unreadColumns } = await parseRecipientsInWorker(bytes);
  return { recipients: recipients.map(withNamedPacks), unreadColumns };
}
