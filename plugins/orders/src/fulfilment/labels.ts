import { legiblePack } from '@porunai/domain/catalogue/pack';
import { settings } from '@porunai/kit/config/settings';
import { currentLetterhead } from '@porunai/kit/documents/letterhead';
import { MANY_PAGES } from '@porunai/kit/documents/pdf';
import { giveWay } from '@porunai/kit/jobs/give-way';
import { inOwnProcess } from '@porunai/kit/jobs/own-process';
import { slipNotesFor, type SlipNotes } from '../batches/parcel-batches';
import { frozenContents } from '../boxes/contents';
import type { Packing } from './label-content';
import { drawLabels } from './label-drawing';

function slipRows(parcel: Packing, batchesOf: SlipNotes): string[][] {
  return parcel.lines.flatMap((line) => [
    [
      [line.name, line.name_ta, ...batchesOf(parcel, line)].join('\n'),
      legiblePack(line.pack),
      String(line.quantity),
    ],
    ...(frozenContents(line) ?? []).map((pack) => [
      `In each box: ${pack.quantity} × ${pack.name}`,
      legiblePack(pack.pack),
      '',
    ]),
  ]);
}

export async function labelsPdf(parcels: Packing[]): Promise<Buffer> {
  const batchesOf = await slipNotesFor(parcels);
  await giveWay();
  const { shopName, address, contactPhone } = settings();
  return inOwnProcess(
    { module: require.resolve('./label-drawing'), isLong: 2 * parcels.length > MANY_PAGES },
    drawLabels,
    { shopName, address, contactPhone, letterhead: currentLetterhead() },
    parcels.map((parcel) => ({ parcel, rows: slipRows(parcel, batchesOf) })),
  );
}
