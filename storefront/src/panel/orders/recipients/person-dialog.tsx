import { useRef, useState, type ReactNode } from 'react';
import type { ListedRecipient } from '@porunai/domain/api/orders/recipients';
import type { Address } from '@porunai/domain/delivery/address';
import { lineKey } from '@porunai/domain/orders/cart';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { PackFinder } from '../../packs/pack-finder';
import { RecipientDialog } from './recipient-dialog';
import { manyText } from './text';
import styles from './people.module.css';

interface Props {
  person: ListedRecipient;
  onSave(corrected: ListedRecipient): void;
  onClose(): void;
}

/** Corrects one row of a list that is being entered. */
export function PersonDialog({ person, onSave, onClose }: Props): ReactNode {
  const [quantity, setQuantity] = useState(person.quantity);
  const [packs, setPacks] = useState(person.packs ?? []);
  const finder = useRef<HTMLInputElement>(null);
  const problems = packs.flatMap(({ sku, name }) => (name ? [] : manyText('many.unknownPack', { sku })));

  async function save(corrected: { shippingAddress: Address; giftNote: string }): Promise<void> {
    onSave({ ...person, ...corrected, quantity, packs: packs.length > 0 ? packs : undefined, problems });
  }
  return (
    <RecipientDialog from={person} save={save} onClose={onClose}>
      <strong>{manyText('many.ownPacks')}</strong>
      {packs.map((pack, at) => (
        <p key={at} className={styles.pack}>
          {pack.name ?? pack.sku}
          <Button
            variant="plain"
            aria-label={manyText('many.removePack', { name: pack.name ?? pack.sku })}
            onClick={() => setPacks(packs.toSpliced(at, 1))}
          >
            {manyText('many.remove')}
          </Button>
        </p>
      ))}
      <PackFinder
        box={finder}
        error={problems[0]}
        onPick={({ sku, name, filling }) =>
          setPacks((now) => [
            ...now.filter((one) => one.name && lineKey(one) !== lineKey({ sku, filling })),
            { sku, name, filling },
          ])
        }
      />
      <TextField
        label={manyText('many.quantity')}
        type="number"
        min={1}
        defaultValue={quantity}
        onChange={({ target }) => setQuantity(Math.max(1, Math.floor(Number(target.value))))}
      />
    </RecipientDialog>
  );
}
