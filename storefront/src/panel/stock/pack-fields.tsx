import type { PackCount } from '@porunai/domain/catalogue/pack';
import { useRef, type ReactNode } from 'react';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import type { FormState } from '../../ui/forms/use-form';
import { today } from '../orders/dispatch-days';
import { PackFinder } from '../packs/pack-finder';
import { stockText } from './text';

// Which pack was made, and when: for a new batch, and for stickers.

export interface ChosenPack {
  sku: string;
  name: string;
  filling?: PackCount[];
}

export function PackField({
  pack,
  onChange,
}: {
  pack?: ChosenPack;
  onChange(pack?: ChosenPack): void;
}): ReactNode {
  const finder = useRef<HTMLInputElement>(null);
  if (!pack) return <PackFinder box={finder} error={undefined} onPick={onChange} />;
  return (
    <p>
      <strong>{pack.name}</strong>{' '}
      <Button variant="plain" onClick={() => onChange(undefined)}>
        {stockText('batch.otherPack')}
      </Button>
    </p>
  );
}

export function DateFields({ form }: { form: FormState }): ReactNode {
  return (
    <>
      <TextField
        type="date"
        label={stockText('batch.madeOn')}
        defaultValue={today()}
        max={today()}
        {...form.field('madeOn')}
      />
      <TextField
        type="date"
        label={stockText('batch.bestBefore')}
        hint={stockText('batch.bestBeforeHint')}
        {...form.field('bestBefore')}
      />
    </>
  );
}
