import { localName } from '@porunai/domain/i18n/locale';
import { shopPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useBrand, usePublicQuery, useShop } from '../../api/use-call';
import { useAnchor } from '../../browser/use-anchor';
import { itemCount, t } from '../../text/t';
import { PageHead } from '../../ui/layout/page-head';
import { CategoryChips } from '../../ui/navigation/chips';
import { PageTags } from '../../ui/seo/page-tags';
import { Listing, type Found } from './listing';
import { filtersIn, searchFor, withCurrentNames, withPage } from './shop-query';

/** One category or district makes a page of its own. Only names that the shop really has do, not whatever a link says. */
function Head({ found, query }: { found: Found; query: URLSearchParams }): ReactNode {
  const filters = filtersIn(query);
  const only = (kind: 'category' | 'district'): string | undefined =>
    found?.facets[kind].find(({ name }) => name === filters[kind].join('\n'))?.name;
  const [category, district] = [only('category'), only('district')];
  const title = localName(category ?? district ?? t('shop.title'));
  const path = category ? shopPath({ category }) : district ? shopPath({ district }) : '/shop';
  const { description } = useBrand();
  const shop = useShop().shopName;
  return (
    <PageHead title={title}>
      <PageTags
        title={t('page.title', { page: title, shop })}
        description={t(category ? 'shop.ofCategory' : district ? 'shop.ofDistrict' : 'shop.ofAll', {
          name: title,
          shop,
          description,
        })}
        path={withPage(path, query)}
        picture={found?.products[0]?.image}
      />
      {found?.products.length === 0 && <meta name="robots" content="noindex" />}
      <p role="status" className="quiet">
        {found && itemCount(found.total)}
      </p>
    </PageHead>
  );
}

export default function ShopPage(): ReactNode {
  const [address] = useSearchParams();
  const result = usePublicQuery('GET /api/search', searchFor(address), { keepPreviousData: true });
  const renamed = withCurrentNames(address, result.data);
  useAnchor(true);

  return (
    <div className="page stack">
      {renamed && !result.isValidating && <Navigate key={renamed} to={{ search: renamed }} replace />}
      <Head found={result.data} query={address} />
      <Listing result={result}>
        <CategoryChips label={t('shop.byCategory')} />
      </Listing>
    </div>
  );
}
