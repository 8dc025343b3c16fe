import type { LedgerEntry } from '@porunai/domain/api/catalogue/stock';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { packTitle, type PackDraft } from '@porunai/domain/catalogue/pack';
import { Button, Checkbox, Field, Flex, Grid, TextInput, Typography } from '@strapi/design-system';
import { useField } from '@strapi/strapi/admin';
import { useEffect, useLayoutEffect, useState, type ChangeEvent, type ReactNode } from 'react';
import { useIsNew, useRow, useRowTitle, type InputProps } from '../edit-view/form';
import { useStock } from '../api/use-stock';
import { useNumberBox } from './typed-number';

/** What the form sends. A pack whose stock was not touched sends nothing, so saving can't bring sold packs back. */
interface Edit {
  quantity: number | string;
  expectedQuantity?: number;
  reason?: string;
  isWaste?: boolean;
}

const ENTRIES_SHOWN = 5;

function Ledger({ entries }: { entries: LedgerEntry[] }): ReactNode {
  return (
    <ul aria-label="Latest stock changes">
      {entries.slice(0, ENTRIES_SHOWN).map(({ at, change, quantityAfter, by, reason }, index) => (
        <li key={index}>
          <Typography variant="pi" textColor="neutral600">
            <b>{change > 0 ? `+${change}` : `−${-change}`}</b> to {quantityAfter} · {reason} · {by} ·{' '}
            {formatIndiaTime(at)}
          </Typography>
        </li>
      ))}
    </ul>
  );
}

/** The level. While that is read again after a save, the figure that was in the box, so that typing can go on. */
function useLastShown(level: number | undefined, edit: Edit | null | undefined): number | undefined {
  const [last, setLast] = useState<number>();
  const shown = typeof edit?.quantity === 'number' ? edit.quantity : (level ?? last);
  if (shown !== last) setLast(shown);
  return level ?? last;
}

/** A figure that is selected stays so when a sale changes it. Otherwise what is typed next would be added to its end. */
function useKeptSelection(name: string, text: string): void {
  // Read before React writes the new figure, which drops the selection.
  const box = document.activeElement;
  const isOwn = box instanceof HTMLInputElement && box.name === name;
  const isLost =
    isOwn && box.value !== text && box.selectionStart === 0 && box.selectionEnd === box.value.length;
  useLayoutEffect(() => {
    if (isLost) box.select();
  });
}

export function StockInput({
  name,
  label,
  error,
  disabled,
  value: edit,
  onChange,
}: InputProps<Edit>): ReactNode {
  const pack = useRow<PackDraft & { sku: string }>(name);
  const isReadable = typeof pack.price !== 'string' && typeof pack.value !== 'string';
  useRowTitle(name, isReadable ? packTitle(pack) : undefined);
  const sku = useIsNew('product') ? undefined : pack.sku;
  const { data, error: failure, mutate } = useStock(sku, useField('revision').value);
  useEffect(() => void (error && mutate()), [error, mutate]);

  const level = sku ? data?.quantity : 0;
  const hasMoved =
    edit?.expectedQuantity !== undefined && level !== undefined && edit.expectedQuantity !== level;
  const warning = hasMoved
    ? `Stock has moved from ${edit.expectedQuantity} to ${level} since you began.`
    : undefined;

  const seen = useLastShown(level, edit);
  const { box } = useNumberBox(
    name,
    edit ? (edit.quantity === '' ? null : edit.quantity) : undefined,
    (quantity) =>
      onChange(name, { expectedQuantity: sku ? seen : undefined, ...edit, quantity: quantity ?? '' }),
    edit ? undefined : seen,
  );
  useKeptSelection(name, box.value);

  if (pack.box) {
    return (
      <Typography tag="p" textColor="neutral600">
        A box has no stock of its own. It follows from the packs in it.
      </Typography>
    );
  }
  if (pack.madeToOrder) {
    return (
      <Typography tag="p" textColor="neutral600">
        No stock is counted while this pack is made to order.
        {level ? ` Its count of ${level} is kept, should you switch that off.` : ''}
      </Typography>
    );
  }

  return (
    <Flex direction="column" alignItems="stretch" gap={2}>
      <Grid.Root gap={4}>
        <Grid.Item col={4} xs={12} direction="column" alignItems="stretch">
          <Field.Root name={name} error={error ?? warning ?? failure?.message} hint="What can be bought now.">
            <Field.Label>{label}</Field.Label>
            <TextInput
              inputMode="numeric"
              autoComplete="off"
              disabled={disabled || (!edit && seen === undefined)}
              {...box}
            />
            <Field.Hint />
            <Field.Error />
          </Field.Root>
        </Grid.Item>
        {edit && sku && (
          <Grid.Item col={8} xs={12} direction="column" alignItems="stretch">
            <Field.Root name={`${name}.reason`} hint="Such as “Morning batch”. It is kept with your name.">
              <Field.Label>Why it changed</Field.Label>
              <TextInput
                maxLength={200}
                value={edit.reason ?? ''}
                onChange={({ target }: ChangeEvent<HTMLInputElement>) =>
                  onChange(name, { ...edit, reason: target.value })
                }
              />
              <Field.Hint />
            </Field.Root>
          </Grid.Item>
        )}
      </Grid.Root>
      {edit && typeof edit.quantity === 'number' && edit.quantity < (edit.expectedQuantity ?? 0) && (
        <Checkbox
          checked={Boolean(edit.isWaste)}
          onCheckedChange={(isTicked: boolean | string) =>
            onChange(name, { ...edit, isWaste: isTicked === true })
          }
        >
          They were thrown away. Count them as waste
        </Checkbox>
      )}
      {hasMoved && (
        <div>
          <Button variant="secondary" onClick={() => onChange(name, null)}>
            Start again from {level}
          </Button>
        </div>
      )}
      {data && <Ledger entries={data.ledger} />}
    </Flex>
  );
}
