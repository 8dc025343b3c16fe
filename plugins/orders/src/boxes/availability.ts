import { localPack, type PackOnSale } from '@porunai/catalogue/service';
import { availableInTurn } from '@porunai/domain/catalogue/box';
import { packName } from '@porunai/domain/catalogue/pack';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';

/** A box and a loose pack of what it holds draw on the same stock, so each line is offered only what those before it leave. */
export function withSharedStock<Line extends PackOnSale & { quantity: number }>(lines: Line[]): Line[] {
  if (!lines.some(({ contents }) => contents)) return lines;
  const most = availableInTurn(
    lines.map((line) => ({
      quantity: line.quantity,
      needs: (line.contents ?? [{ ...line, quantity: 1 }]).filter(({ isMadeToOrder }) => !isMadeToOrder),
    })),
  );
  return lines.map((line, at) => (most[at] === Infinity ? line : { ...line, available: most[at] ?? 0 }));
}

/** Refuses a box of which it isn't known, or can't be had, what goes in it. */
export function assertPackable(pack: PackOnSale): void {
  if (!pack.boxFault) return;
  const local = localPack(pack);
  const name = packName(local.name, local.weight);
  if (pack.boxFault === 'unfilled')
    throw new ApiError(400, 'BOX_UNFILLED', formatMessage('items.unfilled', { name }));
  const message = formatMessage('stock.short', { packs: formatMessage('stock.none', { name }) });
  throw new ApiError(409, 'OUT_OF_STOCK', message, { details: [{ sku: pack.sku, name, available: 0 }] });
}
