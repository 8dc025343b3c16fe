import { POLICIES, type Policy } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { Chip, Chips } from '../../ui/navigation/chips';
import { PageTags } from '../../ui/seo/page-tags';
import { Title } from '../../ui/seo/title';
import styles from './help.module.css';

interface Props {
  slug: Policy | 'faqs';
  title: string;
  description: string;
  children: ReactNode;
}

/** What the FAQs and the policies share: a heading, and the way to each other. */
export function HelpLayout({ slug, title, description, children }: Props): ReactNode {
  const shop = useShop().shopName;
  return (
    <div className={`page ${styles.frame}`}>
      <Title page={title} />
      <PageTags title={t('page.title', { page: title, shop })} description={description} path={`/${slug}`} />
      <Chips label={t('footer.support')}>
        {(['faqs', ...POLICIES] as const).map((each) => (
          <Chip key={each} to={`/${each}`} isCurrent={each === slug}>
            {t(`help.${each}`)}
          </Chip>
        ))}
      </Chips>
      <article className={styles.paper}>
        <h1>{title}</h1>
        {children}
      </article>
    </div>
  );
}
