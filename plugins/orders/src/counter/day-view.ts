import type { DayOfTakings, PersonsDay } from '@porunai/domain/api/orders/counter';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { toRupees } from '@porunai/domain/money/paise';
import { cashDifference, takingsOf, type Takings } from '@porunai/domain/money/takings';
import { sumOf } from '@porunai/domain/money/tax';
import { can } from '@porunai/domain/staff/roles';
import { isoTime } from '@porunai/kit/db/database';
import { staffNameOf } from '@porunai/kit/http/permissions';
import type { Caller } from '@porunai/kit/http/routes';
import { orders } from '../tables';
import { closes, takings, type CloseRow, type TakingRow } from './tables';

const ENTRIES_SHOWN = 200;
const NOTHING = takingsOf([]);

function nameOf(stored: string | null): string {
  return stored ?? formatMessage('table.admin');
}

function serveTakings({ cash, upi, bank }: Takings, less = NOTHING): PersonsDay['takings'] {
  return {
    cash: toRupees(cash - less.cash),
    upi: toRupees(upi - less.upi),
    bank: toRupees(bank - less.bank),
  };
}

function takingsAt(close: CloseRow): Takings {
  return JSON.parse(close.takings);
}

function serveClose(close: CloseRow): PersonsDay['closes'][number] {
  const { opening_float: float, counted, note } = close;
  const taken = takingsAt(close).cash;
  return {
    at: isoTime(close.created_at),
    closedBy: nameOf(close.closed_by),
    float: toRupees(float),
    expected: toRupees(float + taken),
    counted: toRupees(counted),
    difference: toRupees(cashDifference({ float, taken, counted })),
    note,
  };
}

function figuresOf(entries: TakingRow[], counts: CloseRow[]): Omit<PersonsDay, '_id' | 'name'> {
  const [taken, last] = [takingsOf(entries), counts.at(-1)];
  const refunded = sumOf(entries, ({ method, amount }) => (method === 'cash' && amount < 0 ? -amount : 0));
  return {
    takings: serveTakings(taken),
    cashRefunds: toRupees(refunded),
    closes: counts.map(serveClose),
    afterClose: last && entries.length > last.entries ? serveTakings(taken, takingsAt(last)) : undefined,
  };
}

async function serveEntries(rows: TakingRow[]): Promise<DayOfTakings['entries']> {
  const ids = rows.map((row) => row.order_id);
  const found = await orders().whereIn('id', ids).select('id', 'number', 'channel');
  const byId = new Map(found.map((order) => [order.id, order]));
  return rows.map(({ id, created_at, person_name, order_id, method, amount }) => ({
    _id: String(id),
    at: isoTime(created_at),
    name: nameOf(person_name),
    orderId: order_id,
    orderNumber: byId.get(order_id)?.number ?? '',
    isCounterSale: amount > 0 && byId.get(order_id)?.channel === 'counter',
    method,
    amount: toRupees(amount),
  }));
}

/** A reader who takes money is listed first, even with none taken: they may have a float to count. */
export async function serveDay(day: string, reader: Caller): Promise<DayOfTakings> {
  const seen = { day, ...(!can(reader, 'reports.read') && { person_id: reader.id }) };
  const counts = await closes().where(seen).orderBy('id');
  const entries = await takings().where(seen).orderBy('id');
  const self = can(reader, 'payments.record')
    ? [{ person_id: reader.id, person_name: staffNameOf(reader) }]
    : [];
  const names = new Map([...self, ...counts, ...entries].map((row) => [row.person_id, row.person_name]));
  return {
    day,
    people: [...names].map(([_id, name]) => {
      const isTheirs = (row: TakingRow | CloseRow): boolean => row.person_id === _id;
      return { _id, name: nameOf(name), ...figuresOf(entries.filter(isTheirs), counts.filter(isTheirs)) };
    }),
    takings: serveTakings(takingsOf(entries)),
    entries: await serveEntries(entries.slice(-ENTRIES_SHOWN).reverse()),
  };
}
