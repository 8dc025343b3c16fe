import type { Answer } from '@porunai/domain/api/contract';
import { RATINGS } from '@porunai/domain/catalogue/filters';
import { localName } from '@porunai/domain/i18n/locale';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { Disclosure } from '../../ui/layout/disclosure';
import styles from './filters.module.css';
import { FILTER_KINDS, PRICES, type FilterKind, type Filters } from './shop-query';
import type { Filtering } from './use-filters';

type Facets = Answer<'GET /api/search'>['facets'];

function wordsFor(kind: FilterKind, value: string): string {
  if (kind === 'price') return t(`shop.price.${value as Filters['price'][number]}`);
  return kind === 'rating' ? t(`shop.rating.${value as Filters['rating'][number]}`) : localName(value);
}

function Checkbox(props: { text: string; count?: number; checked: boolean; onChange(): void }): ReactNode {
  const { text, count, ...box } = props;
  return (
    <label className={styles.tick}>
      <input type="checkbox" {...box} />
      {text}
      {count !== undefined && <small className="quiet figure"> {count}</small>}
    </label>
  );
}

function FilterGroup({ kind, facets, filtering }: Props & { kind: FilterKind }): ReactNode {
  const chosen: string[] = filtering.filters[kind];
  const isNamed = kind === 'district' || kind === 'category';
  const options: { name: string; count?: number }[] =
    facets?.[kind] ?? (isNamed ? [] : (kind === 'price' ? PRICES : RATINGS).map((name) => ({ name })));

  const title = (
    <>
      {t(`shop.by.${kind}`)} {chosen.length > 0 && <b className={styles.count}>{chosen.length}</b>}
    </>
  );
  return (
    <Disclosure title={title} isLazy>
      <fieldset aria-label={t(`shop.by.${kind}`)}>
        {isNamed && (
          <Checkbox
            text={t('shop.all')}
            checked={chosen.length === 0}
            onChange={() => filtering.change({ [kind]: [] })}
          />
        )}
        {options.map(({ name, count }) => (
          <Checkbox
            key={name}
            text={wordsFor(kind, name)}
            count={count}
            checked={chosen.includes(name)}
            onChange={() => filtering.toggle(kind, name)}
          />
        ))}
      </fieldset>
    </Disclosure>
  );
}

interface Props {
  facets: Facets | undefined;
  filtering: Filtering;
}

export function FilterGroups(props: Props): ReactNode {
  const { showDistricts } = useShop();
  return FILTER_KINDS.filter((kind) => kind !== 'district' || showDistricts).map((kind) => (
    <FilterGroup key={kind} kind={kind} {...props} />
  ));
}

export function chosenFilters({ filters }: Filtering): { kind: FilterKind; value: string }[] {
  return FILTER_KINDS.flatMap((kind) => filters[kind].map((value) => ({ kind, value })));
}

/** What narrows the list now. Until something does, `children` stand here. */
export function ActiveFilters({
  filtering,
  children,
}: Pick<Props, 'filtering'> & { children: ReactNode }): ReactNode {
  const { query, change, toggle } = filtering;
  const isHydrated = useHydrated();
  const words = query.get('q');
  const tags = chosenFilters(filtering).map(({ kind, value }) => ({
    key: `${kind} ${value}`,
    text: wordsFor(kind, value),
    remove: () => toggle(kind, value),
  }));
  if (words) tags.unshift({ key: 'q', text: t('shop.words', { words }), remove: () => change({ q: [] }) });
  if (tags.length === 0) return children;

  /** The button that was pressed goes away, and would take the focus with it. */
  const keepingFocus = (remove: () => void) => (): void => {
    remove();
    document.getElementById('results')?.focus({ preventScroll: true });
  };
  const clear = (): void => change({ q: [], district: [], category: [], price: [], rating: [] });

  return (
    <fieldset aria-label={t('shop.active')} className={styles.active} aria-disabled={!isHydrated}>
      <span className="quiet">{t('shop.active')}</span>
      {tags.map(({ key, text, remove }) => (
        <button
          key={key}
          type="button"
          className={styles.tag}
          aria-label={t('shop.remove', { text })}
          onClick={keepingFocus(remove)}
        >
          {text}
          <X size={15} />
        </button>
      ))}
      <Button variant="plain" onClick={keepingFocus(clear)}>
        {t('shop.clearAll')}
      </Button>
    </fieldset>
  );
}
