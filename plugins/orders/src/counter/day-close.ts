import type { CheckedInput } from '@porunai/domain/api/contract';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatPaise, toPaise, toRupees } from '@porunai/domain/money/paise';
import { takingsOf } from '@porunai/domain/money/takings';
import { now } from '@porunai/kit/clock';
import { advisoryLock, inTransaction } from '@porunai/kit/db/database';
import { ApiError, invalid, notFound } from '@porunai/kit/http/errors';
import { assertCan, staffNameOf } from '@porunai/kit/http/permissions';
import type { Caller } from '@porunai/kit/http/routes';
import { closes, takings, type CloseRow } from './tables';

const MOST_CLOSES = 20;

/** A close stops no sale. It keeps the takings that it saw, so whatever comes later shows as the difference from those. */
export async function closeDay(
  { day, personId, float, counted, seenCash, note }: CheckedInput<'POST /api/counter/closes'>,
  caller: Caller,
): Promise<void> {
  const own = { day, person_id: personId ?? caller.id };
  const isOwn = own.person_id === caller.id;
  if (!isOwn) assertCan(caller, 'orders.manage');
  if (day > indiaDay(now())) throw invalid({ day: 'close.future' });

  await inTransaction(async () => {
    await advisoryLock(`close ${own.person_id}`);
    const entries = await takings().where(own).orderBy('id');
    const earlier = await closes().where(own).orderBy('id');
    const [last, known] = [earlier.at(-1), entries.at(-1) ?? earlier.at(-1)];
    if (!isOwn && !known) throw notFound('close.nobody');

    const taken = takingsOf(entries);
    if (seenCash !== undefined && toPaise(seenCash) !== taken.cash)
      throw new ApiError(
        409,
        'TAKINGS_MOVED',
        formatMessage('close.moved', { cash: formatPaise(taken.cash) }),
        { details: { cash: toRupees(taken.cash) } },
      );
    const count = { entries: entries.length, opening_float: float, counted, note };
    // A double click, or a retry after a lost answer.
    if (last && Object.entries(count).every(([name, value]) => last[name as keyof CloseRow] === value))
      return;
    if (earlier.length >= MOST_CLOSES)
      throw new ApiError(409, 'TOO_MANY', formatMessage('close.tooMany', { limit: MOST_CLOSES }));
    await closes().insert({
      ...own,
      ...count,
      person_name: isOwn ? staffNameOf(caller) : known?.person_name,
      takings: JSON.stringify(taken),
      closed_by: staffNameOf(caller),
      created_at: now(),
    });
  });
}
