import type { Product } from '@porunai/domain/api/catalogue/products';
import { formatRupees } from '@porunai/domain/money/paise';
import { packName } from '@porunai/domain/catalogue/pack';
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
import { call, type CallError } from '../../../api/client';
import { packsByPrice, packText, type Pack } from '../../../features/product/packs';
import { useArrowKeys } from '../../../features/search/use-arrow-keys';
import { TextField } from '../../../ui/forms/field';
import styles from '../new-order.module.css';
import { newOrderText } from '../text';

const PRODUCTS_SHOWN = 6;

type Found = Pack & { name: string };

export function stockText(count: number, isMadeToOrder: boolean | undefined): string {
  if (isMadeToOrder) return newOrderText('packs.madeToOrder');
  return count > 0 ? newOrderText('packs.stock', { count }) : newOrderText('packs.soldOut');
}

/** A number after the words, as in "halwa 500", is a size. */
function split(typed: string): [words: string, size?: string] {
  const [, words, size] = /^(.+?)\s+(\d[\d.]*) ?[a-z]{0,3}$/i.exec(typed.trim()) ?? [];
  return words ? [words, size] : [typed.trim()];
}

function packsOf(products: Product[], size: string | undefined): Found[] {
  const all = products.flatMap((product) =>
    packsByPrice(product).map((pack) => ({ ...pack, name: packName(product.name, packText(pack)) })),
  );
  const sized = all.filter(({ value }) => value === Number(size));
  return sized.length > 0 ? sized : all;
}

interface Props {
  box: RefObject<HTMLInputElement | null>;
  error: string | undefined;
  onPick(pack: Found): void;
}

export function PackFinder({ box, error, onPick }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [q, size] = split(typed);
  const search = useSWR<{ products: Product[] }, CallError>(
    q && ['packs to add', q],
    () => call('GET /api/search', { q, limit: PRODUCTS_SHOWN, countMiss: false }),
    { keepPreviousData: true },
  );
  const found = q && !search.error ? packsOf(search.data?.products ?? [], size) : [];
  const list = useId();
  const ids = found.map(({ sku }) => `${list}-${sku}`);
  const chosenId = useArrowKeys(box, ids);
  const whole = useRef<HTMLDivElement>(null);
  const isOpen = found.length > 0;

  // On a phone the list would open behind the keyboard.
  useEffect(() => {
    if (isOpen) whole.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  function pick(pack: Found): void {
    setTyped('');
    onPick(pack);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setTyped('');
    const isPlainEnter = event.key === 'Enter' && !event.defaultPrevented && !event.nativeEvent.isComposing;
    // Until the answer comes, the list is of earlier letters.
    if (isPlainEnter && found[0] && !search.isLoading) pick(found[0]);
  }

  return (
    <div ref={whole}>
      <TextField
        ref={box}
        name="pack"
        role="combobox"
        label={newOrderText('packs.search')}
        placeholder={newOrderText('packs.example')}
        hint={q && !search.isLoading && found.length === 0 ? newOrderText('packs.none') : undefined}
        error={error ?? search.error?.message}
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
        aria-label={newOrderText('packs.found')}
        aria-busy={search.isLoading}
        hidden={!isOpen}
        className={styles.found}
      >
        {found.map((pack, at) => (
          <li
            key={pack.sku}
            id={ids[at]}
            role="option"
            aria-selected={ids[at] === (chosenId ?? ids[0])}
            onClick={() => pick(pack)}
          >
            <span>
              {pack.name} <small>{stockText(pack.quantity, pack.madeToOrder)}</small>
            </span>
            <strong className="figure">{formatRupees(pack.price)}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
