import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import { packName } from '@porunai/domain/catalogue/pack';
import {
  MAX_STICKERS,
  perPage,
  SHEET_NAMES,
  STICKER_SHEETS,
  type SheetName,
  type StickerSheet,
} from '@porunai/domain/freshness/sticker-sheets';
import { useState, type ReactNode } from 'react';
import { download } from '../../api/download';
import { usePrivateQuery, useShop } from '../../api/use-call';
import { StillNotice } from '../../ui/feedback/notice';
import { SelectField, TextField } from '../../ui/forms/field';
import { useForm, type FormState, type ValueOf } from '../../ui/forms/use-form';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { dayText } from '../ui/text';
import { DateFields, PackField, type ChosenPack } from './pack-fields';
import { stockText } from './text';

/** A shop has one kind of sticker, so the next batch starts with the last choice. */
let lastSheet: SheetName = 'roll-75x50';

function sheetText(sheet: StickerSheet): string {
  const { width, height, grid } = sheet;
  return stockText(grid ? 'stickers.a4' : 'stickers.roll', { width, height, count: perPage(sheet) });
}

/** Which batch the pack is of, or else its dates. Those that orders have emptied are offered too: they are yet to be packed. */
function BatchFields({ sku, form }: { sku: string; form: FormState }): ReactNode {
  const batches = usePrivateQuery('GET /api/stock/:sku', { sku }).data?.batches ?? [];
  const [code, setCode] = useState('');
  const offered = batches
    .filter(({ isRecalled }) => !isRecalled)
    .toReversed()
    .map((one): [string, string] => [
      one.code,
      stockText('stickers.made', { code: one.code, day: dayText(one.madeOn) }),
    ]);
  return (
    <>
      {offered.length > 0 && (
        <SelectField
          label={stockText('batch.code')}
          options={[['', stockText('stickers.noBatch')], ...offered]}
          value={code}
          onChange={({ target }) => setCode(target.value)}
          {...form.field('code')}
        />
      )}
      {!code && <DateFields form={form} />}
    </>
  );
}

/** With no batch given, it asks for the pack. */
export function StickersDialog({ batch, onClose }: { batch?: ListedBatch; onClose(): void }): ReactNode {
  const form = useForm();
  const { fssai } = useShop();
  const [sheet, setSheet] = useState(lastSheet);
  const [pack, setPack] = useState<ChosenPack>();
  const sku = (batch ?? pack)?.sku ?? '';

  async function make(valueOf: ValueOf): Promise<void> {
    const request = { sku, sheet, count: valueOf('count'), skip: valueOf('skip') };
    const code = batch?.code ?? valueOf('code');
    if (code) await download('GET /api/admin/batches/:code/stickers', { ...request, code });
    else
      await download('GET /api/admin/stickers', {
        ...request,
        madeOn: valueOf('madeOn'),
        bestBefore: valueOf('bestBefore'),
        filling: pack?.filling && JSON.stringify(pack.filling),
      });
    lastSheet = sheet;
    onClose();
  }

  return (
    <FormDialog
      title={batch ? stockText('stickers.title', { code: batch.code }) : stockText('stickers.any')}
      submitLabel={stockText('stickers.submit')}
      isReady={Boolean(sku)}
      onSubmit={make}
      {...{ form, onClose }}
    >
      {batch ? (
        <p>
          <strong>{packName(batch.name, batch.weight)}</strong>
        </p>
      ) : (
        <PackField pack={pack} onChange={setPack} />
      )}
      {pack && <BatchFields key={sku} {...{ sku, form }} />}
      {!fssai && <StillNotice kind="info">{stockText('stickers.noFssai')}</StillNotice>}
      <SelectField
        label={stockText('stickers.sheet')}
        hint={stockText('stickers.sheetHint')}
        options={SHEET_NAMES.map((name) => [name, sheetText(STICKER_SHEETS[name])])}
        value={sheet}
        onChange={({ target }) => setSheet(target.value as SheetName)}
        {...form.field('sheet')}
      />
      <TextField
        label={stockText('stickers.count')}
        inputMode="numeric"
        defaultValue={Math.min(batch?.quantity || 1, MAX_STICKERS)}
        {...form.field('count')}
      />
      {perPage(STICKER_SHEETS[sheet]) > 1 && (
        <TextField
          label={stockText('stickers.skip')}
          inputMode="numeric"
          defaultValue={0}
          {...form.field('skip')}
        />
      )}
    </FormDialog>
  );
}
