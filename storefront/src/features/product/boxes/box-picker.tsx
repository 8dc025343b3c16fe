import type { BoxedPack, ProductDetail } from '@porunai/domain/api/catalogue/products';
import type { BoxFields } from '@porunai/domain/api/customers/packs';
import { mergeCounts } from '@porunai/domain/catalogue/box';
import { legiblePack } from '@porunai/domain/catalogue/pack';
import { Minus, Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { usePublicQuery } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Photo } from '../../../ui/display/photo';
import { Notice } from '../../../ui/feedback/notice';
import { RetryNotice } from '../../../ui/feedback/retry-notice';
import { Loading } from '../../../ui/feedback/states';
import { Button } from '../../../ui/forms/button';
import { Drawer } from '../../../ui/layout/drawer';
import { DietMark } from '../details/label-facts';
import { packsByPrice } from '../packs';
import styles from './box-picker.module.css';
import { BoxPicture, nameOf } from './box-picture';
import { boxText } from './text';

export type FilledBox = Required<Pick<BoxFields, 'contents' | 'filling'>>;

function filledWith(packs: BoxedPack[]): FilledBox {
  const filling = mergeCounts(packs.map(({ sku }) => ({ sku, quantity: 1 })));
  const contents = filling.map((count) => {
    const { name = '', weight = '' } = packs.find(({ sku }) => sku === count.sku) ?? {};
    return { ...count, name, weight };
  });
  return { filling, contents };
}

interface ChoiceProps {
  pack: BoxedPack;
  count: number;
  isFull: boolean;
  onAdd(): void;
  onTakeOut(): void;
}

function Choice({ pack, count, isFull, onAdd, onTakeOut }: ChoiceProps): ReactNode {
  const { shelfLifeDays: days, allergens } = pack;
  const name = nameOf(pack);
  const canAdd = !isFull && count < pack.quantity;
  const facts =
    pack.quantity === 0
      ? [t('product.outOfStock')]
      : [days && boxText(days === 1 ? 'keepsOne' : 'keeps', { days })];
  return (
    <li>
      <Photo picture={{ src: pack.image }} />
      <div>
        <strong>{pack.name}</strong>
        <small>{[legiblePack(pack.weight), ...facts].filter(Boolean).join(' · ')}</small>
        {allergens && <small>{boxText('contains', { allergens })}</small>}
        {pack.diet === 'Non-vegetarian' && <DietMark diet={pack.diet} />}
      </div>
      {/* Not `disabled`, which would drop the keyboard's focus just as the box fills. */}
      <div className={styles.count}>
        <button
          type="button"
          aria-label={boxText('takeOut', { name })}
          aria-disabled={count === 0}
          onClick={() => count > 0 && onTakeOut()}
        >
          <Minus size={18} />
        </button>
        <span className="figure">{count}</span>
        <button
          type="button"
          aria-label={boxText('add', { name })}
          aria-disabled={!canAdd}
          onClick={() => canAdd && onAdd()}
        >
          <Plus size={18} />
        </button>
      </div>
    </li>
  );
}

function boxOf(
  product: ProductDetail | null | undefined,
  sku: string,
): { size: number; choices: BoxedPack[] } {
  const pack = product ? packsByPrice(product).find((each) => each.sku === sku) : undefined;
  return { size: pack?.fillable?.size ?? 0, choices: product?.boxes?.[sku]?.packs ?? [] };
}

interface Props {
  title: string;
  /** Its id or its slug. */
  productId: string;
  sku: string;
  /** What can be done with the box once it is full. The last is the main one. */
  actions: { label: string; run(box: FilledBox): void }[];
  onClose(): void;
}

/** A sheet in which a box is filled, one pack at a time. */
export function BoxPicker({ title, productId, sku, actions, onClose }: Props): ReactNode {
  const { data: product, error, mutate } = usePublicQuery('GET /api/products/:id', { id: productId });
  const [isOpen, setOpen] = useState(true);
  // Only after the drawer has closed, or the browser would not give the focus back.
  useEffect(() => void (isOpen || onClose()), [isOpen, onClose]);
  const [picked, setPicked] = useState<string[]>([]);
  const { size, choices } = boxOf(product, sku);
  const packs = picked.flatMap((one) => choices.find((choice) => choice.sku === one) ?? []).slice(0, size);
  const skus = packs.map((pack) => pack.sku);
  const isFull = size > 0 && packs.length === size;
  const takeOut = (place: number): void => setPicked(skus.filter((_, at) => at !== place));

  const footer = (
    <div className={styles.actions}>
      {actions.map(({ label, run }, at) => (
        <Button
          key={label}
          variant={at < actions.length - 1 ? 'outline' : undefined}
          disabled={!isFull}
          onClick={() => {
            setOpen(false);
            run(filledWith(packs));
          }}
        >
          {label}
        </Button>
      ))}
    </div>
  );

  // Outside the page's own parts, whose styles would reach into it.
  return createPortal(
    <Drawer title={title} isAtBottom isOpen={isOpen} onClose={() => setOpen(false)} footer={footer}>
      {product === undefined && (error ? <RetryNotice text={error.message} onRetry={mutate} /> : <Loading />)}
      {product !== undefined && size === 0 && <Notice kind="info">{boxText('gone')}</Notice>}
      {size > 0 && (
        <>
          <div className={styles.top}>
            <BoxPicture size={size} packs={packs} onTakeOut={takeOut} />
            <p role="status">{isFull ? boxText('full') : boxText('count', { count: packs.length, size })}</p>
          </div>
          <ul className={styles.choices}>
            {choices.map((pack) => (
              <Choice
                key={pack.sku}
                {...{ pack, isFull }}
                count={skus.filter((one) => one === pack.sku).length}
                onAdd={() => setPicked([...skus, pack.sku])}
                onTakeOut={() => takeOut(skus.lastIndexOf(pack.sku))}
              />
            ))}
          </ul>
        </>
      )}
    </Drawer>,
    document.body,
  );
}
