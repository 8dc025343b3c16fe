import { setImmediate } from 'node:timers/promises';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { MOST_LISTED, type RemittanceReport } from '@porunai/domain/api/money/remittances';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { groupBy } from '@porunai/domain/group-by';
import { toRupees } from '@porunai/domain/money/paise';
import { codeKeyOf } from '@porunai/domain/money/remittances';
import { sumOf } from '@porunai/domain/money/tax';
import { parseRemittanceInWorker } from '@porunai/import-export/service';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/db/ids';
import { invalid } from '@porunai/kit/http/errors';
import type { Actor } from '../lifecycle/history';
import { mailNewIssues } from '../payments/issue-mail';
import { knownSheet, rememberedLayouts, rememberLayout } from './earlier-sheets';
import { findParcels } from './find-parcels';
import { settleParcel, type SettledLine } from './settle-parcel';

/** Money counts on the day that it moved, so that the accountant's files match the bank's statement. */
function timeOf(receivedOn: string | undefined): Date {
  const today = indiaDay(now());
  if (receivedOn && receivedOn > today) throw invalid({ receivedOn: 'remittance.day' });
  return receivedOn && receivedOn < today ? new Date(`${receivedOn}T12:00+05:30`) : now();
}

function summaryOf(
  lines: SettledLine[],
  empty: number,
): Pick<RemittanceReport, 'counts' | 'total' | 'booked' | 'toCheck'> {
  const counts = { paid: 0, short: 0, over: 0, double: 0, unknown: 0, unexpected: 0, repeated: 0, empty };
  for (const { outcome } of lines) counts[outcome?.result ?? 'repeated'] += 1;
  const toCheck = lines.flatMap(({ row, trackingNumber, orderNumber, amount, outcome }) => {
    if (!outcome?.toCheck) return [];
    const sums = { amount: toRupees(amount), difference: toRupees(outcome.toCheck) };
    return { row, trackingNumber, orderNumber, result: outcome.result, ...sums };
  });
  return {
    counts,
    total: toRupees(sumOf(lines, ({ amount }) => amount)),
    booked: toRupees(sumOf(lines, ({ outcome }) => outcome?.booked ?? 0)),
    toCheck: toCheck.sort((a, b) => a.row - b.row).slice(0, MOST_LISTED),
  };
}

/** Each parcel has a short transaction of its own, so an import that is cut off is finished by importing the file again. */
export async function importRemittance(
  { file, dryRun, receivedOn, ...options }: CheckedInput<'POST /api/admin/remittances/import'>,
  actor: Actor,
): Promise<RemittanceReport> {
  const transfer = { id: newId(), paidAt: timeOf(receivedOn), actor };
  const layouts = options.mapping ? [] : await rememberedLayouts();
  const read = await parseRemittanceInWorker(Buffer.from(await file.arrayBuffer()), { ...options, layouts });
  const { lines, empty, problems, sheet } = read;
  if (sheet.needsMapping && !dryRun) throw invalid({ mapping: 'remittance.columns' });

  const source = knownSheet(read);
  if (!dryRun) await source.save();
  if (!dryRun && options.mapping && lines.length > 0) await rememberLayout(sheet);

  const byKey = groupBy(lines, ({ trackingNumber }) => codeKeyOf(trackingNumber));
  const parcels = await findParcels([...byKey.keys()].filter(Boolean));
  const settled: SettledLine[] = [];
  for (const [key, own] of byKey) {
    settled.push(
      ...(await settleParcel(
        { key, lines: own, parcel: parcels.get(key), source },
        dryRun ? undefined : transfer,
      )),
    );
    // SQLite answers without waiting, and shoppers must get their turn.
    await setImmediate();
  }
  if (!dryRun) await mailNewIssues();
  return {
    ...summaryOf(settled, empty),
    problems: problems.slice(0, MOST_LISTED),
    problemCount: problems.length,
    sheet,
  };
}
