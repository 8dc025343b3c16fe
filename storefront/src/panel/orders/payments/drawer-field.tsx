import type { ReactNode } from 'react';
import { usePrivateQuery } from '../../../api/use-call';
import { SelectField } from '../../../ui/forms/field';
import { paymentsText } from './text';

/** Whose drawer a refund came out of. A shop where nobody has a drawer today isn't asked. */
export function DrawerField({ value, onChange }: { value: string; onChange(id: string): void }): ReactNode {
  const { people = [], entries = [] } = usePrivateQuery('GET /api/counter/takings', {}).data ?? {};
  if (!value && people.length < 2 && !entries.some(({ isCounterSale }) => isCounterSale)) return null;
  return (
    <SelectField
      label={paymentsText('refund.paidBy')}
      value={value}
      options={[
        ['', paymentsText('refund.asItCame')],
        ...people.map(({ _id, name }) => [_id, paymentsText('refund.inCash', { name })] as const),
      ]}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
