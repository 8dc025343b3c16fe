import { defineText } from '../../text/define-text';

export const blockText = defineText({
  block: 'Block',
  unblock: 'Unblock',
  blocked: 'Blocked',
  blockOf: 'Block {who}',
  unblockOf: 'Unblock {who}',
  blockBuyer: 'Block buyer',
  unblockBuyer: 'Unblock buyer',
  isBlocked: 'This buyer is blocked, and cannot place orders.',
  confirm:
    'Block {who}? They will not be able to place orders. Their unpaid web orders that are still Pending will be cancelled, cash on delivery too.',
  done: '{who} is blocked. Unpaid orders cancelled: {count}.',
  undone: '{who} can order again.',
});

/** Asks before blocking, and says what was done. Undefined if the admin thought better of it. */
export async function changeBlock(
  who: string,
  isBlocked: boolean,
  request: () => Promise<{ cancelledOrders: number }>,
): Promise<string | undefined> {
  if (isBlocked && !confirm(blockText('confirm', { who }))) return undefined;
  const { cancelledOrders: count } = await request();
  return blockText(isBlocked ? 'done' : 'undone', { who, count });
}
