import type { Product } from '@porunai/domain/api/catalogue/products';
import { formatRupees } from '@porunai/domain/money/paise';
import { barcodeKey, tidyBarcode } from '@porunai/domain/catalogue/barcode';
import { packName, type PackCount } from '@porunai/domain/catalogue/pack';
import { fitsSize, readTypedPack } from '@porunai/domain/catalogue/typed-pack';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import useSWR from 'swr';
import { call, type CallError } from '../../api/client';
import { packsByPrice, packText, type Pack } from '../../features/product/packs';
import { useArrowKeys } from '../../features/search/use-arrow-keys';
import { TextField } from '../../ui/forms/field';
import { FillBox } from './fill-box';
import styles from './packs.module.css';
import { packsText } from './text';

const PRODUCTS_SHOWN = 6;

type Found = Pack & { productId: string; name: string; count: number | undefined; fits: boolean };

export function stockText(count: number, isMadeToOrder: boolean | undefined): string {
  if (isMadeToOrder) return packsText('packs.madeToOrder');
  return count > 0 ? packsText('packs.stock', { count }) : packsText('packs.soldOut');
}

/** One word with a run of digits in it. */
const LIKE_BARCODE = /^\S*\d{4}\S*$/;

function hasBarcode({ barcode }: Pack, typed: string): boolean {
  return barcode !== undefined && barcodeKey(barcode) === barcodeKey(tidyBarcode(typed));
}

function findProducts(q: string): Promise<{ products: Product[] }> {
  return call('GET /api/search', { q, limit: PRODUCTS_SHOWN, countMiss: false });
}

function foundPack(product: Product, pack: Pack, count: number | undefined, fits = true): Found {
  return { ...pack, productId: product._id, name: packName(product.name, packText(pack)), count, fits };
}

/** The pack of a typed SKU or barcode. Else those of the typed size, or all of them if none has it. */
export function packsOf(products: Product[], typed: string): Found[] {
  const all = products.flatMap((product) => {
    const { words, size, quantity: count } = readTypedPack(typed, product.name);
    const named = packsByPrice(product).filter(
      (pack) => pack.sku.toLowerCase() === words || hasBarcode(pack, words),
    );
    return (named.length > 0 ? named : packsByPrice(product)).map((pack) =>
      foundPack(
        product,
        pack,
        count ?? (hasBarcode(pack, words) ? 1 : undefined),
        !size || fitsSize(pack, size),
      ),
    );
  });
  return all.some(({ fits }) => fits) ? all.filter(({ fits }) => fits) : all;
}

interface Props {
  box: RefObject<HTMLInputElement | null>;
  error: string | undefined;
  /** A box that is to be filled comes only once it has been. */
  onPick(pack: Found & { filling?: PackCount[] }, count: number | undefined): void;
}

export function PackFinder({ box, error, onPick }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const { words: q } = readTypedPack(typed);
  const search = useSWR<{ products: Product[] }, CallError>(q && ['packs to add', q], () => findProducts(q), {
    keepPreviousData: true,
  });
  const found = q && !search.error ? packsOf(search.data?.products ?? [], typed) : [];
  const list = useId();
  const ids = found.map(({ sku }) => `${list}-${sku}`);
  const chosenId = useArrowKeys(box, ids);
  const whole = useRef<HTMLDivElement>(null);
  const isOpen = found.length > 0;
  // Whoever scans is not looking at the screen, so no later scan takes this away.
  const [scanFault, setScanFault] = useState<string>();

  // On a phone the list would open behind the keyboard.
  useEffect(() => {
    if (isOpen) whole.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  const [toFill, setToFill] = useState<Found>();
  const take = (pack: Found): void => (pack.fillable ? setToFill(pack) : onPick(pack, pack.count));

  function pick(pack: Found): void {
    setTyped('');
    setScanFault(undefined);
    take(pack);
  }

  /** A scanner presses Enter long before any answer comes, and may read the next pack at once. Each scan adds one. */
  async function scan(code: string): Promise<void> {
    setTyped('');
    const { products } = await findProducts(code);
    const [pack] = products.flatMap((product) =>
      packsByPrice(product)
        .filter((one) => hasBarcode(one, code) || one.sku.toLowerCase() === code.toLowerCase())
        .map((one) => foundPack(product, one, 1)),
    );
    if (pack) take(pack);
    else setScanFault(packsText('packs.noCode', { code }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && (typed || scanFault)) {
      setTyped('');
      setScanFault(undefined);
      // In a dialog, it would close that too.
      event.preventDefault();
    }
    const isPlainEnter = event.key === 'Enter' && !event.defaultPrevented && !event.nativeEvent.isComposing;
    const isScan = LIKE_BARCODE.test(typed) && (search.isLoading || !found[0] || hasBarcode(found[0], typed));
    if (isPlainEnter && isScan)
      scan(typed).catch(({ message }: CallError) =>
        setScanFault(packsText('packs.scanLost', { code: typed, message })),
      );
    // Until the answer comes, the list is of earlier letters.
    else if (isPlainEnter && found[0]?.fits && !search.isLoading) pick(found[0]);
  }

  return (
    <div ref={whole}>
      <TextField
        ref={box}
        name="pack"
        role="combobox"
        label={packsText('packs.search')}
        placeholder={packsText('packs.example')}
        hint={
          q && !search.isLoading && !found[0]?.fits
            ? packsText(isOpen ? 'packs.noSize' : 'packs.none')
            : undefined
        }
        error={scanFault ?? error ?? search.error?.message}
        maxLength={200}
        aria-expanded={isOpen}
        aria-controls={list}
        aria-activedescendant={chosenId}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <ul
        id={list}
        role="listbox"
        aria-label={packsText('packs.found')}
        aria-busy={search.isLoading}
        hidden={!isOpen}
        className={styles.found}
      >
        {found.map((pack, at) => (
          <li
            key={pack.sku}
            id={ids[at]}
            role="option"
            aria-selected={ids[at] === (chosenId ?? (pack.fits && ids[0]))}
            onClick={() => pick(pack)}
          >
            <span>
              {pack.name} <small>{stockText(pack.quantity, pack.madeToOrder)}</small>
            </span>
            <strong className="figure">{formatRupees(pack.price)}</strong>
          </li>
        ))}
      </ul>
      {toFill && (
        <FillBox
          pack={toFill}
          onFilled={(filled) => onPick({ ...toFill, ...filled }, toFill.count ?? 1)}
          onClose={() => setToFill(undefined)}
        />
      )}
    </div>
  );
}
