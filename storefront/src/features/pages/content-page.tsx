import { pagePath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { usePublicQuery, useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { NotFound } from '../../ui/feedback/not-found';
import { QueryFallback } from '../../ui/feedback/states';
import { PageTags } from '../../ui/seo/page-tags';
import { Title } from '../../ui/seo/title';
import help from '../policies/help.module.css';
import styles from './content-page.module.css';

/** A page that an editor wrote. The server made its HTML from Markdown, and let no tag of the editor's through. */
export default function ContentPage(): ReactNode {
  const result = usePublicQuery('GET /api/pages/:id', { id: useParams().slug ?? '' });
  const shop = useShop().shopName;
  const page = result.data;
  if (page === null) return <NotFound />;
  return (
    <div className={`page ${help.frame}`}>
      {page ? (
        <article className={help.paper}>
          <Title page={page.title} />
          <PageTags
            title={t('page.title', { page: page.title, shop })}
            description={page.summary || page.title}
            path={pagePath(page.slug)}
            picture={page.image}
          />
          <h1>{page.title}</h1>
          <div className={`${help.text} ${styles.text}`} dangerouslySetInnerHTML={{ __html: page.html }} />
        </article>
      ) : (
        <QueryFallback query={result} />
      )}
    </div>
  );
}
