import { shopPath } from '@porunai/domain/links';
import type { Group, Product } from '@porunai/domain/api/catalogue';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePublic } from '../../api/use-call';
import { itemCount, t } from '../../text/t';
import { buttonClass, ButtonLink } from '../../ui/button';
import { Photo } from '../../ui/photo';
import { Empty, Waiting } from '../../ui/states';
import { Title } from '../../ui/title';
import { ProductGrid } from '../product/product-card';
import hero from './hero.svg';
import styles from './home-page.module.css';

function Hero(): ReactNode {
  return (
    <section className={styles.hero}>
      <div className="page">
        <div className={styles.words}>
          <p lang="ta" className={styles.greeting}>
            {t('home.greeting')}
          </p>
          <h1>{t('home.headline')}</h1>
          <p className={styles.lead}>{t('home.lead')}</p>
          <div className={styles.actions}>
            <ButtonLink to="/shop">{t('home.shopNow')}</ButtonLink>
            <a href="#districts" className={buttonClass('plain')}>
              {t('home.byDistrict')}
            </a>
          </div>
        </div>
        <img src={hero} alt="" width={900} height={720} fetchPriority="high" />
      </div>
    </section>
  );
}

function ViewAll({ name, to }: { name: string; to: string }): ReactNode {
  return (
    <ButtonLink look="plain" to={to} aria-label={t('home.viewAllOf', { name })}>
      {t('home.viewAll')}
      <ArrowRight size={18} />
    </ButtonLink>
  );
}

function Trending({ products }: { products: Product[] }): ReactNode {
  return (
    <section id="trending" className={styles.section}>
      <header>
        <h2>{t('home.trending')}</h2>
        <ViewAll name={t('home.trending')} to="/shop" />
      </header>
      <ProductGrid products={products} />
    </section>
  );
}

function Districts({ districts }: { districts: Group[] }): ReactNode {
  return (
    <section id="districts" className={styles.section}>
      <header>
        <h2>{t('home.districts')}</h2>
      </header>
      <ul className={styles.districts}>
        {districts.map((district) => (
          <li key={district._id}>
            <Link to={shopPath({ district: district.name })}>
              <Photo picture={district.picture} sizes="104px" />
              {district.name}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Shelf({ category, products }: { category: Group; products: Product[] }): ReactNode {
  return (
    <section className={styles.section}>
      <header>
        <div className={styles.seal}>
          <Photo picture={category.picture} sizes="52px" />
        </div>
        <div>
          <h2>{category.name}</h2>
          <p className="quiet">{itemCount(category.productCount)}</p>
        </div>
        <ViewAll name={category.name} to={shopPath({ category: category.name })} />
      </header>
      <ProductGrid products={products} isShelf />
    </section>
  );
}

function Shelves(): ReactNode {
  const reading = usePublic('GET /api/home', {});
  if (!reading.data) return <Waiting on={reading} />;
  const { trending, districts, shelves } = reading.data;
  if (shelves.length === 0) return <Empty title={t('home.empty')} hint={t('home.emptyHint')} />;
  return (
    <>
      {trending.length > 0 && <Trending products={trending} />}
      <Districts districts={districts} />
      {shelves.map((shelf) => (
        <Shelf key={shelf.category._id} {...shelf} />
      ))}
    </>
  );
}

export default function HomePage(): ReactNode {
  return (
    <>
      <Title page={t('home.title')} description={t('footer.about')} />
      <Hero />
      <div className="page">
        <Shelves />
      </div>
    </>
  );
}
