import { addBlock, removeBlock, type AccountClues } from '@porunai/accounts/service';
import type { Answer } from '@porunai/domain/api/contract';
import { inTransaction } from '@porunai/kit/db/database';
import type { Actor } from '../lifecycle/history';
import { cancelEach, pendingUnpaid } from '../lifecycle/holds';

/** Their unpaid web orders give their stock back, cash on delivery too. What the admin has agreed to with them stays. */
export function setBlock(
  buyer: AccountClues & { keys: string[] },
  isBlocked: boolean,
  actor: Actor,
): Promise<Answer<'PUT /api/admin/users/:id/block'>> {
  return inTransaction(async () => {
    if (!isBlocked) {
      await removeBlock(buyer.keys);
      return { isBlocked, cancelledOrders: 0 };
    }
    const accountIds = [...(await addBlock(buyer.keys, buyer)), buyer.id ?? ''];
    const cancelledOrders = await cancelEach(
      pendingUnpaid().where((own) =>
        own.whereIn('account_id', accountIds).orWhereIn('buyer_key', buyer.keys),
      ),
      ({ state }) => !state.isOnCredit && { type: 'adminSets', status: 'cancelled' },
      actor,
    );
    return { isBlocked, cancelledOrders };
  });
}
