import { contentsText } from '@porunai/domain/catalogue/box';
import type { PackCount } from '@porunai/domain/catalogue/pack';
import type { ReactNode } from 'react';
import { BoxPicker } from '../../features/product/boxes/box-picker';
import { packsText } from './text';

interface Props {
  pack: { sku: string; name: string; productId: string };
  onFilled(box: { sku: string; name: string; filling: PackCount[] }): void;
  onClose(): void;
}

/** Staff fill a box just as a shopper does. */
export function FillBox({ pack, onFilled, onClose }: Props): ReactNode {
  const { sku, name, productId } = pack;
  return (
    <BoxPicker
      {...{ sku, productId, onClose }}
      title={name}
      actions={[
        {
          label: packsText('packs.addBox'),
          run: ({ filling, contents }) =>
            onFilled({ sku, filling, name: `${name} [${contentsText(contents)}]` }),
        },
      ]}
    />
  );
}
