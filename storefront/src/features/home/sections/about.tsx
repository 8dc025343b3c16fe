import type { SectionWords } from '@porunai/domain/api/catalogue/home';
import type { About } from '@porunai/domain/api/catalogue/content';
import type { ReactNode } from 'react';
import { useBrand, useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Kolam } from '../../../ui/theme/kolam';
import { Photo } from '../../../ui/display/photo';
import { Section } from '../../../ui/layout/section';
import styles from './about.module.css';

function Pictures({ images }: Pick<About, 'images'>): ReactNode {
  return (
    <div className={styles.pictures}>
      {images.map(({ src, alt, caption, picture }, index) => (
        <figure key={index}>
          <Photo
            picture={{ ...picture, src, alt }}
            alt={alt}
            sizes={index === 0 ? '(min-width: 860px) 570px, 88vw' : '(min-width: 860px) 280px, 44vw'}
          />
          <figcaption className="quiet">{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function AboutUs({ heading, text, about }: SectionWords & { about: About | null }): ReactNode {
  const shop = useShop().shopName;
  const brand = useBrand();
  if (!about) {
    return (
      <Section id="about" title={heading || t('nav.about')}>
        <p className={styles.builtIn}>{text || brand.description || t('about.text', { shop })}</p>
      </Section>
    );
  }
  const { title, subtitle, description, connectionToSouth: south, commitment, images } = about;
  return (
    <Section id="about" title={heading || title} lead={subtitle}>
      <div className={styles.about}>
        <Pictures images={images} />
        <div className={styles.story}>
          <p className={styles.opening}>{description}</p>
          <div>
            <h3>{south.title}</h3>
            <p className="quiet">{south.description}</p>
          </div>
          <ul>
            {south.items.map((item, index) => (
              <li key={index}>
                <Kolam size={26} />
                <p>
                  <strong>{item.name}</strong> {item.description}
                </p>
              </li>
            ))}
          </ul>
          <div className={styles.commitment}>
            <h3>{commitment.title}</h3>
            {commitment.description.map((paragraph, index) => (
              <p key={index}>{paragraph}</p>
            ))}
          </div>
        </div>
      </div>
    </Section>
  );
}
