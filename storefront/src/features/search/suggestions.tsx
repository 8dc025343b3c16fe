import type { Product } from '@porunai/domain/api/catalogue/products';
import { productPath, shopPath } from '@porunai/domain/pages/links';
import { useEffect, type ComponentProps, type ReactNode, type RefObject } from 'react';
import { Link } from 'react-router-dom';
import { useDistrictName, usePublicQuery } from '../../api/use-call';
import { useDebounced } from '../../browser/use-debounced';
import { itemCount, t } from '../../text/t';
import { CategoryChips } from '../../ui/navigation/chips';
import { Photo } from '../../ui/display/photo';
import { packsByPrice, startingPack } from '../product/packs';
import { Price } from '../product/price';
import styles from './suggestions.module.css';
import { useArrowKeys } from './use-arrow-keys';
import { useMissReport } from './use-miss-report';

const SHOWN = 6;
const TYPING_PAUSE_MS = 120;

/** There is a list, and perhaps an option that the arrow keys are on. */
export interface ListState {
  activeId: string | undefined;
}

interface Props {
  id: string;
  words: string;
  box: RefObject<HTMLInputElement | null>;
  onListChange(list: ListState | undefined): void;
}

function Suggestion({
  product,
  ...option
}: { product: Product } & Omit<ComponentProps<typeof Link>, 'to'>): ReactNode {
  const district = useDistrictName(product.district);
  const cheapest = startingPack(packsByPrice(product)) ?? { price: 0 };
  return (
    <Link to={productPath(product.slug)} className={styles.option} {...option}>
      <Photo picture={product.pictures[0]} sizes="48px" isEager />
      <span>
        <b>{product.name}</b> <small>{product.inStock ? district : t('product.outOfStock')}</small>
      </span>{' '}
      <span className={styles.price}>
        <Price of={cheapest} />
      </span>
    </Link>
  );
}

function NoSuggestions({ text }: { text: string }): ReactNode {
  return (
    <div className={styles.instead}>
      <p className="quiet">{text}</p>
      <CategoryChips label={t('search.categories')} isCentred />
    </div>
  );
}

function Found({ id, words, box, onListChange }: Props): ReactNode {
  const q = useDebounced(words, TYPING_PAUSE_MS);
  const { data, error, isLoading } = usePublicQuery(
    'GET /api/search',
    { q, limit: SHOWN, countMiss: 'false' },
    { keepPreviousData: true, revalidateOnFocus: false },
  );
  const products = error ? [] : (data?.products ?? []);
  const isEmpty = !error && data?.total === 0;
  const hasList = products.length > 0;
  const ids = hasList ? [...products.map(({ _id }) => `${id}-${_id}`), `${id}-all`] : [];
  const activeId = useArrowKeys(box, ids);
  useMissReport(isEmpty && !isLoading ? q : undefined);
  useEffect(() => {
    onListChange(hasList ? { activeId } : undefined);
    return () => onListChange(undefined);
  }, [hasList, activeId, onListChange]);

  const option = (at: number): object => ({
    id: ids[at],
    role: 'option',
    tabIndex: -1,
    'aria-selected': ids[at] === activeId,
  });
  const message = error?.message ?? (isEmpty ? t('shop.none') : undefined);
  return (
    <>
      <p role="status" className="unseen">
        {message ?? (data && itemCount(data.total))}
      </p>
      {message && <NoSuggestions text={error ? message : t('search.none')} />}
      {hasList && (
        <div id={id} role="listbox" aria-label={t('shop.products')} className={styles.found}>
          {products.map((product, at) => (
            <Suggestion key={product._id} product={product} {...option(at)} />
          ))}
          <Link to={shopPath({ q: words })} className={styles.all} {...option(products.length)}>
            {t('shop.show', { items: itemCount(data?.total ?? 0) })}
          </Link>
        </div>
      )}
    </>
  );
}

export function Suggestions(props: Props): ReactNode {
  return props.words ? <Found {...props} /> : <NoSuggestions text={t('search.hint')} />;
}
