import type { BoxDetail } from '@porunai/domain/api/catalogue/products';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { productPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { defineBilingualText } from '../../../text/define-text';
import { Photo } from '../../../ui/display/photo';
import styles from './box-list.module.css';

const text = defineBilingualText(
  { holds: 'In this box', offers: 'Choose any {size} of these' },
  { holds: 'இந்தப் பெட்டியில்', offers: 'இவற்றில் ஏதேனும் {size} தேர்ந்தெடுங்கள்' },
);

/** What a box holds or, with a `size`, what it can be filled with. */
export function BoxList({ packs, size }: Pick<BoxDetail, 'packs'> & { size?: number }): ReactNode {
  return (
    <section className={styles.list}>
      <h2>{size ? text('offers', { size }) : text('holds')}</h2>
      <ul>
        {packs.map(({ sku, slug, name, weight, image, quantity }) => (
          <li key={sku}>
            <Link to={`${productPath(slug)}?pack=${sku}`}>
              <Photo picture={{ src: image }} />
              {(size ? '' : `${quantity} × `) + packName(name, legiblePack(weight))}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
