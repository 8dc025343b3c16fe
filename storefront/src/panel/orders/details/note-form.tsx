import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { Button } from '../../../ui/forms/button';
import { TextArea } from '../../../ui/forms/field';
import type { OutlineProps } from '../order-props';
import { ordersText } from '../text';

export function NoteForm({ order, report }: OutlineProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const { error, run } = useAction();

  async function save(note: string): Promise<void> {
    await call('PUT /api/orders/:id/note', { id: order._id, note });
    await report('success', ordersText('note.saved', { number: order.orderNumber }));
    setTyped((latest) => (latest === note ? undefined : latest));
  }

  return (
    <>
      <TextArea
        label={ordersText('note.label')}
        hint={ordersText('note.hint')}
        error={error?.message}
        rows={2}
        value={typed ?? order.packing?.note ?? ''}
        onChange={(event) => setTyped(event.target.value)}
      />
      {typed !== undefined && (
        <Button variant="outline" onClick={() => run(() => save(typed))}>
          {ordersText('note.save')}
        </Button>
      )}
    </>
  );
}
