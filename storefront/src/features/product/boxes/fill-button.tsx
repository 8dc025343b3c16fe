import type { Product } from '@porunai/domain/api/catalogue/products';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../../api/use-action';
import { defineBilingualText } from '../../../text/define-text';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import type { Pack } from '../packs';

const text = defineBilingualText({ fill: 'Fill your box' }, { fill: 'பெட்டியை நிரப்புங்கள்' });

interface Props {
  product: Product;
  pack: Pack;
  quantity: number;
  disabled: boolean;
}

/** The picker's script comes only with the first tap. */
export function FillButton({ disabled, ...box }: Props): ReactNode {
  const [sheet, setSheet] = useState<typeof import('./box-sheet')>();
  const { error, run } = useAction();
  const open = async (): Promise<void> => setSheet(await import('./box-sheet'));
  return (
    <>
      <Button data-alone aria-haspopup="dialog" disabled={disabled} onClick={() => run(open)}>
        {text('fill')}
      </Button>
      <ErrorNotice error={error} />
      {sheet && <sheet.BoxSheet {...box} onClose={() => setSheet(undefined)} />}
    </>
  );
}
