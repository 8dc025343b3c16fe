import type { BoxedPack } from '@porunai/domain/api/catalogue/products';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import type { CSSProperties, ReactNode } from 'react';
import { Photo } from '../../../ui/display/photo';
import styles from './box-picker.module.css';
import { boxText } from './text';

export function nameOf({ name, weight }: BoxedPack): string {
  return packName(name, legiblePack(weight));
}

/** One row while it fits a phone, and else two. */
function columnsFor(size: number): number {
  return size <= 5 ? size : Math.ceil(size / 2);
}

interface Props {
  size: number;
  packs: BoxedPack[];
  onTakeOut(place: number): void;
}

/** The open box from above, with a place for each pack. A tap on a pack takes it out. */
export function BoxPicture({ size, packs, onTakeOut }: Props): ReactNode {
  return (
    <div
      className={styles.box}
      data-full={packs.length === size}
      style={{ '--columns': columnsFor(size) } as CSSProperties}
    >
      {Array.from({ length: size }, (_, place) => {
        const pack = packs[place];
        return pack ? (
          <button
            key={place}
            type="button"
            aria-label={boxText('takeOut', { name: nameOf(pack) })}
            onClick={() => onTakeOut(place)}
          >
            <Photo key={pack.sku} picture={{ src: pack.image }} isEager />
          </button>
        ) : (
          <i key={place} />
        );
      })}
    </div>
  );
}
