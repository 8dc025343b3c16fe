import type { Banner } from '@porunai/domain/api/catalogue/content';
import type { SectionWords } from '@porunai/domain/api/catalogue/home';
import type { Answer } from '@porunai/domain/api/contract';
import { language, languageAt, pathIn } from '@porunai/domain/i18n/locale';
import { isShopPath } from '@porunai/domain/pages/links';
import { ArrowRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBrand, useShop } from '../../../api/use-call';
import { useHydrated } from '../../../browser/use-hydrated';
import { t } from '../../../text/t';
import { ButtonLink } from '../../../ui/forms/button';
import { Photo } from '../../../ui/display/photo';
import styles from './hero.module.css';
import { useCarousel, type Carousel } from './use-carousel';

type Home = Answer<'GET /api/home'>;
type Slide = Pick<Banner, '_id' | 'title' | 'text' | 'buttonText' | 'link' | 'picture'>;

/** For a shop that has no banners yet: its own words, and its first product's picture. */
function useBuiltInSlide(heading: string, { trending, shelves }: Home): Slide {
  const { tagline, description } = useBrand();
  const { shopName } = useShop();
  const [product] = [...trending, ...shelves.flatMap(({ products }) => products)];
  return {
    _id: '',
    title: heading || tagline || shopName,
    text: description,
    buttonText: '',
    link: '/shop',
    picture: product?.pictures[0] ?? null,
  };
}

function Controls({ slides, carousel }: { slides: Slide[]; carousel: Carousel }): ReactNode {
  const { shown, show, isPlaying, setPlaying } = carousel;
  return (
    <fieldset className={styles.controls} aria-disabled={!useHydrated()}>
      <button
        type="button"
        aria-label={t(isPlaying ? 'hero.pause' : 'hero.play')}
        onClick={() => setPlaying(!isPlaying)}
      >
        {isPlaying ? <Pause size={16} /> : <Play size={16} />}
      </button>
      {slides.map(({ _id }, index) => (
        <button
          key={_id}
          type="button"
          className={styles.dot}
          aria-label={t('hero.show', { number: index + 1 })}
          aria-current={index === shown}
          onClick={() => show(index)}
        />
      ))}
    </fieldset>
  );
}

export function Hero({ heading, text: greeting, home }: SectionWords & { home: Home }): ReactNode {
  const builtIn = useBuiltInSlide(heading, home);
  const slides = home.banners.length > 0 ? home.banners : [builtIn];
  const carousel = useCarousel(slides.length);
  const { strip, onScroll, shown, isPlaying, hold } = carousel;
  // The other slides' pictures would take the network from the first one's.
  const isHydrated = useHydrated();

  return (
    <section className={styles.hero} aria-roledescription={t('hero.kind')} aria-label={t('hero.label')}>
      <div
        className={`dark ${styles.viewport}`}
        onPointerEnter={() => hold(true)}
        onPointerLeave={() => hold(false)}
        onFocus={() => hold(true)}
        onBlur={() => hold(false)}
      >
        <div
          ref={strip}
          className={`${styles.slides} ${isHydrated ? styles.swipeable : ''}`}
          aria-live={isPlaying ? 'off' : 'polite'}
          onScroll={onScroll}
        >
          {slides.map(({ _id, title, text, buttonText, link, picture }, index) => (
            <div key={_id} className={styles.slide} inert={index !== shown} aria-hidden={index !== shown}>
              {picture && (
                <div className={styles.picture}>
                  {(index === 0 || isHydrated) && (
                    <Photo
                      picture={picture}
                      alt=""
                      sizes="(min-width: 700px) 720px, 88vw"
                      isMain={index === 0}
                      isEager={index <= shown + 1}
                    />
                  )}
                </div>
              )}
              <div className={styles.words}>
                {greeting && (
                  <p lang={/\p{sc=Tamil}/u.test(greeting) ? 'ta' : undefined} className={styles.greeting}>
                    {greeting}
                  </p>
                )}
                <h2>{title}</h2>
                {text && <p className={styles.lead}>{text}</p>}
                <ButtonLink
                  variant="bright"
                  to={isShopPath(link) && language() !== 'en' ? pathIn('en', link) : link}
                  reloadDocument={language() === 'en' && languageAt(link) !== 'en'}
                >
                  {buttonText || t('home.shopNow')}
                  <ArrowRight size={18} />
                </ButtonLink>
              </div>
            </div>
          ))}
        </div>
      </div>
      {slides.length > 1 && <Controls slides={slides} carousel={carousel} />}
    </section>
  );
}
