import type { Collection } from '@porunai/domain/api/catalogue/collections';
import { collectionPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { usePublicQuery, useShop } from '../../api/use-call';
import { itemCount, t } from '../../text/t';
import { Photo } from '../../ui/display/photo';
import { NotFound } from '../../ui/feedback/not-found';
import { QueryFallback } from '../../ui/feedback/states';
import { PageTags } from '../../ui/seo/page-tags';
import { Title } from '../../ui/seo/title';
import styles from './collection-page.module.css';
import { Listing } from './listing';
import { searchFor, withPage } from './shop-query';

function CollectionView({ collection, handle }: { collection: Collection; handle: string }): ReactNode {
  const { name, slug, description, picture } = collection;
  const [address] = useSearchParams();
  const result = usePublicQuery('GET /api/search', searchFor(address, handle), { keepPreviousData: true });
  const found = result.data;
  const shop = useShop().shopName;
  return (
    <>
      <Title page={name} />
      <PageTags
        title={t('page.title', { page: name, shop })}
        description={description || t('shop.ofCategory', { name, shop })}
        path={withPage(collectionPath(slug), address)}
        picture={picture?.src ?? found?.products[0]?.image}
      />
      {found?.products.length === 0 && <meta name="robots" content="noindex" />}
      <header className={`${styles.head} ${picture ? styles.pictured : ''}`}>
        {picture && <Photo picture={picture} sizes="(min-width: 700px) 520px, 88vw" isMain />}
        <div>
          <h1>{name}</h1>
          {description && <p>{description}</p>}
          <p role="status" className="quiet">
            {found && itemCount(found.total)}
          </p>
        </div>
      </header>
      <Listing result={result} />
    </>
  );
}

export default function CollectionPage(): ReactNode {
  const { slug = '' } = useParams();
  const result = usePublicQuery('GET /api/collections/:id', { id: slug });
  const collection = result.data;
  if (collection === null) return <NotFound />;
  return (
    <div className="page stack">
      {collection ? (
        <CollectionView key={collection._id} collection={collection} handle={slug} />
      ) : (
        <QueryFallback query={result} />
      )}
    </div>
  );
}
