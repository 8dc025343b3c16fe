import type { Answer } from '@porunai/domain/api/contract';
import { localPath } from '@porunai/domain/i18n/locale';
import { memo, type ReactNode } from 'react';
import { usePublicQuery, useShop } from '../../api/use-call';
import { useAnchor } from '../../browser/use-anchor';
import { t } from '../../text/t';
import { BelowFold } from '../../ui/layout/below-fold';
import { PageTags, StructuredData, useAbsoluteUrl } from '../../ui/seo/page-tags';
import { QueryFallback } from '../../ui/feedback/states';
import { Title } from '../../ui/seo/title';
import { AboutUs } from './about';
import { DealOfTheDay } from './deal/deal';
import { Districts } from './districts';
import { Features } from './features';
import { Hero } from './hero/hero';
import { ProductRows, Trending } from './product-rows';
import { Testimonials } from './testimonials';

interface Props {
  home: Answer<'GET /api/home'>;
  refresh(): unknown;
}

/** Long, so it is rendered again only when its data changes. */
const Sections = memo(function Sections({ home, refresh }: Props): ReactNode {
  return (
    <>
      <Hero banners={home.banners} />
      <BelowFold>
        <Trending products={home.trending} />
      </BelowFold>
      <BelowFold>
        <Districts districts={home.districts} />
      </BelowFold>
      <ProductRows shelves={home.shelves} />
      <BelowFold>
        <Features />
        <DealOfTheDay deal={home.deal} onOver={refresh} />
      </BelowFold>
      <BelowFold>
        <AboutUs about={home.about} />
        <Testimonials testimonials={home.testimonials} />
      </BelowFold>
    </>
  );
});

function Tags({ picture }: { picture: string | undefined }): ReactNode {
  const { shopName, legalName, contactPhone, contactEmail, instagramUrl, facebookUrl, youtubeUrl } =
    useShop();
  const full = useAbsoluteUrl();
  return (
    <>
      <Title page={t('home.title')} />
      <PageTags
        title={t('page.title', { page: t('home.title'), shop: shopName })}
        description={t('footer.about')}
        path="/"
        picture={picture}
      />
      <StructuredData
        of={{
          '@type': 'OnlineStore',
          name: shopName,
          legalName: legalName || undefined,
          url: full(localPath('/')),
          telephone: contactPhone || undefined,
          email: contactEmail || undefined,
          sameAs: [instagramUrl, facebookUrl, youtubeUrl].filter(Boolean),
        }}
      />
    </>
  );
}

export default function HomePage(): ReactNode {
  const result = usePublicQuery('GET /api/home', {});
  const home = result.data;
  useAnchor(Boolean(home));
  return (
    <>
      <Tags picture={home?.banners[0]?.image} />
      <h1 className="unseen">{t('home.title')}</h1>
      {home ? (
        <Sections home={home} refresh={result.mutate} />
      ) : (
        <div className="page">
          <QueryFallback query={result} />
        </div>
      )}
    </>
  );
}
