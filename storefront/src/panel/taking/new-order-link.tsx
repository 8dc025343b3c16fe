import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button';
import { panelText } from '../text';

export function NewOrderLink(): ReactNode {
  return (
    <ButtonLink to="/admin/new-order">
      <Plus size={18} />
      {panelText('orders.new')}
    </ButtonLink>
  );
}
