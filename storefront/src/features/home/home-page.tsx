import { localPath } from '@porunai/domain/i18n/locale';
import type { ReactNode } from 'react';
import { useBrand, usePublicQuery, useShop } from '../../api/use-call';
import { useAnchor } from '../../browser/use-anchor';
import { t } from '../../text/t';
import { PageTags, StructuredData, useAbsoluteUrl } from '../../ui/seo/page-tags';
import { QueryFallback } from '../../ui/feedback/states';
import { Title } from '../../ui/seo/title';
import { Sections } from './home-sections';

function Heading({ picture }: { picture: string | undefined }): ReactNode {
  const { shopName, legalName, contactPhone, contactEmail, instagramUrl, facebookUrl, youtubeUrl } =
    useShop();
  const { tagline, description, logo } = useBrand();
  const full = useAbsoluteUrl();
  return (
    <>
      <Title page={tagline} />
      <PageTags
        title={tagline ? t('page.title', { page: tagline, shop: shopName }) : shopName}
        description={description || tagline || shopName}
        path="/"
        picture={picture}
      />
      <StructuredData
        of={{
          '@type': 'OnlineStore',
          name: shopName,
          legalName: legalName || undefined,
          logo: logo ? full(logo) : undefined,
          url: full(localPath('/')),
          telephone: contactPhone || undefined,
          email: contactEmail || undefined,
          sameAs: [instagramUrl, facebookUrl, youtubeUrl].filter(Boolean),
        }}
      />
      <h1 className="unseen">{tagline || shopName}</h1>
    </>
  );
}

export default function HomePage(): ReactNode {
  const result = usePublicQuery('GET /api/home', {});
  const home = result.data;
  useAnchor(Boolean(home));
  return (
    <>
      <Heading
        picture={home?.sections.some(({ kind }) => kind === 'banners') ? home.banners[0]?.image : undefined}
      />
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
