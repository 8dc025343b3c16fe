import { skusIn } from '@porunai/domain/catalogue/box';
import { MAX_BOX_SIZE } from '@porunai/domain/catalogue/box-limits';
import { countPacks, type Box } from '@porunai/domain/catalogue/pack';
import { Button, Field, Flex, Radio, TextInput, Typography } from '@strapi/design-system';
import type { ChangeEvent, ReactNode } from 'react';
import { useRow, type InputProps } from '../edit-view/form';
import { usePack } from '../fields/pack-input';
import { BoxSummary } from './box-summary';
import { PackAdder } from './pack-adder';

const KINDS = { none: 'Not a box', fixed: 'A fixed box', fillable: 'Fill your own box' };
const USUAL_SIZE = 4;

/** The packs that were chosen stay when one kind of box becomes the other. */
function asKind(kind: string, box: Box): Box | null {
  if (kind === 'fixed') return { contents: skusIn(box).map((sku) => ({ sku, quantity: 1 })) };
  if (kind === 'none') return null;
  return {
    fillable: {
      size: Math.min(countPacks(box.contents ?? []), MAX_BOX_SIZE) || USUAL_SIZE,
      choices: skusIn(box),
    },
  };
}

function withSkus({ contents, fillable }: Box, skus: string[]): Box {
  if (fillable) return { fillable: { ...fillable, choices: skus } };
  return { contents: skus.map((sku) => contents?.find((one) => one.sku === sku) ?? { sku, quantity: 1 }) };
}

interface CountProps {
  name: string;
  label: string;
  value: number;
  disabled?: boolean;
  onChange(count: number): void;
}

/** While it is empty the form holds 0, which can't be saved. */
function Count({ name, label, value, disabled, onChange }: CountProps): ReactNode {
  return (
    <Field.Root name={name} width="7rem" shrink={0}>
      <TextInput
        aria-label={label}
        inputMode="numeric"
        autoComplete="off"
        maxLength={4}
        disabled={disabled}
        value={value ? String(value) : ''}
        onChange={({ target }: ChangeEvent<HTMLInputElement>) =>
          /^\d*$/.test(target.value) && onChange(Number(target.value))
        }
      />
    </Field.Root>
  );
}

interface RowProps {
  sku: string;
  count?: Omit<CountProps, 'label'>;
  disabled?: boolean;
  onRemove(): void;
}

function Row({ sku, count, disabled, onRemove }: RowProps): ReactNode {
  const pack = usePack(sku);
  const name = pack === null ? `${sku}, which has left the catalogue` : (pack?.name ?? sku);
  return (
    <Flex tag="li" gap={3}>
      {count && <Count {...count} label={`Quantity of ${name}`} />}
      <Typography flex="1">{name}</Typography>
      <Button variant="tertiary" aria-label={`Remove ${name}`} disabled={disabled} onClick={onRemove}>
        Remove
      </Button>
    </Flex>
  );
}

/** Makes a pack a gift box of either kind. */
export function BoxInput({ name, label, error, disabled, value: box, onChange }: InputProps<Box>): ReactNode {
  const ownSku = useRow<{ sku: string }>(name).sku ?? '';
  const { contents, fillable } = box ?? {};
  const skus = skusIn(box ?? {});
  const set = (next: Box | null): void => onChange(name, next);
  const countAt = (at: number): RowProps['count'] =>
    contents && {
      name: `${name}.contents.${at}`,
      value: contents[at]?.quantity ?? 0,
      disabled,
      onChange: (quantity) =>
        set({ contents: contents.map((one, place) => (place === at ? { ...one, quantity } : one)) }),
    };

  return (
    <Flex direction="column" alignItems="stretch" gap={3}>
      <Field.Root name={name} error={error}>
        <Field.Label id={`${name}-label`}>{label}</Field.Label>
        <Radio.Group
          aria-labelledby={`${name}-label`}
          disabled={disabled}
          value={box ? (fillable ? 'fillable' : 'fixed') : 'none'}
          onValueChange={(kind: string) => set(asKind(kind, box ?? {}))}
        >
          {Object.entries(KINDS).map(([kind, text]) => (
            <Radio.Item key={kind} value={kind}>
              {text}
            </Radio.Item>
          ))}
        </Radio.Group>
        <Field.Error />
      </Field.Root>
      {fillable && (
        <Flex gap={3}>
          <Count
            name={`${name}.size`}
            label="Packs in one box"
            value={fillable.size}
            disabled={disabled}
            onChange={(size) => set({ fillable: { ...fillable, size } })}
          />
          <Typography>packs go in one box. Shoppers choose them from these:</Typography>
        </Flex>
      )}
      {box && (
        <>
          <Flex tag="ul" direction="column" alignItems="stretch" gap={2}>
            {skus.map((sku, at) => (
              <Row
                key={sku}
                {...{ sku, disabled }}
                count={countAt(at)}
                onRemove={() =>
                  set(
                    withSkus(
                      box,
                      skus.filter((other) => other !== sku),
                    ),
                  )
                }
              />
            ))}
          </Flex>
          <PackAdder
            name={`${name}.add`}
            label={fillable ? 'Add a choice' : 'Add a pack to the box'}
            taken={[...skus, ownSku]}
            disabled={disabled}
            onPick={(sku) => set(withSkus(box, [...skus, sku]))}
          />
          <BoxSummary box={box} />
        </>
      )}
    </Flex>
  );
}
