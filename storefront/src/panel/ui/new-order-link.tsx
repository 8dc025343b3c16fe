import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/forms/button';
import { panelText } from './text';
import { useCan } from '../api/use-can';

export function NewOrderLink(): ReactNode {
  const can = useCan();
  if (!can('orders.create')) return null;
  return (
    <ButtonLink to="/admin/new-order">
      <Plus size={18} />
      {panelText('newOrder.title')}
    </ButtonLink>
  );
}
