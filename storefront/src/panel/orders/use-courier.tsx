import { COURIERS, type Courier } from '@porunai/domain/delivery/couriers';
import { useState, type ReactNode } from 'react';
import type { CallError } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { SelectField, TextField } from '../../ui/forms/field';
import { ordersText } from './text';

/** No courier's name can be this, because names are trimmed. */
const OTHER = ' other';

/**
 * The fields that name a courier, and what they name: undefined if that is the order's own still.
 * `current` is that courier, or null if it has none. Without it, the one last used is offered.
 */
export function useCourier(
  error: CallError | null,
  current?: string | null,
): [ReactNode, Courier | null | undefined] {
  const recent = usePrivateQuery('GET /api/fulfilment/couriers', {}).data?.recent ?? [];
  const [picked, setPicked] = useState<string>();
  const [own, setOwn] = useState({ name: '', link: '' });

  const known = [...recent, ...COURIERS];
  const chosen = picked ?? (current === undefined ? recent[0]?.name : current) ?? '';
  const names = new Set([...known.map(({ name }) => name), ...(current ? [current] : [])]);
  const errors = error?.failure?.fields;
  const fields = (
    <>
      <SelectField
        label={ordersText('courier.label')}
        value={chosen}
        onChange={(event) => setPicked(event.target.value)}
        options={[
          ['', ordersText('courier.none')],
          ...[...names].map((name) => [name, name] as const),
          [OTHER, ordersText('courier.other')],
        ]}
      />
      {chosen === OTHER &&
        (['name', 'link'] as const).map((part) => (
          <TextField
            key={part}
            label={ordersText(`courier.${part}`)}
            hint={part === 'link' ? ordersText('courier.linkHint') : undefined}
            error={errors?.[`courier.${part}`]}
            value={own[part]}
            onChange={(event) => setOwn({ ...own, [part]: event.target.value })}
          />
        ))}
    </>
  );
  if (chosen === OTHER) return [fields, own];
  return [fields, chosen === current ? undefined : (known.find(({ name }) => name === chosen) ?? null)];
}
