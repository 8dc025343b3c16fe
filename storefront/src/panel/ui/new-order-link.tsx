import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/forms/button';
import { panelText } from './text';

export function NewOrderLink(): ReactNode {
  return (
    <ButtonLink to="/admin/new-order">
      <Plus size={18} />
      {panelText('newOrder.title')}
    </ButtonLink>
  );
}
