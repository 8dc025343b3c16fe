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
import { useShop } from '../../api/use-call';
import { StillNotice } from '../../ui/feedback/notice';
import { SelectField, TextField } from '../../ui/forms/field';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import { FormDialog } from '../ui/dialogs/form-dialog';
import { stockText } from './text';

/** A shop has one kind of sticker, so the next batch starts with the last choice. */
let lastSheet: SheetName = 'roll-75x50';

function sheetText(sheet: StickerSheet): string {
  const { width, height, grid } = sheet;
  return stockText(grid ? 'stickers.a4' : 'stickers.roll', { width, height, count: perPage(sheet) });
}

export function StickersDialog({ batch, onClose }: { batch: ListedBatch; onClose(): void }): ReactNode {
  const form = useForm();
  const { fssai } = useShop();
  const [sheet, setSheet] = useState(lastSheet);
  const { sku, code, quantity } = batch;

  async function make(valueOf: ValueOf): Promise<void> {
    const request = { sku, code, sheet, count: valueOf('count'), skip: valueOf('skip') };
    await download('GET /api/admin/batches/:code/stickers', request);
    lastSheet = sheet;
    onClose();
  }

  return (
    <FormDialog
      title={stockText('stickers.title', { code })}
      submitLabel={stockText('stickers.submit')}
      onSubmit={make}
      {...{ form, onClose }}
    >
      <p>
        <strong>{packName(batch.name, batch.weight)}</strong>
      </p>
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
        defaultValue={Math.min(quantity || 1, MAX_STICKERS)}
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
