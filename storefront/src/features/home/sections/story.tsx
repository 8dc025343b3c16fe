import type { SectionOf } from '@porunai/domain/api/catalogue/home';
import { isFileLink } from '@porunai/domain/pages/links';
import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../text/t';
import { Photo } from '../../../ui/display/photo';
import { buttonClass, ButtonLink } from '../../../ui/forms/button';
import { Section } from '../../../ui/layout/section';
import { PLAYER } from '../deal/deal-video';
import styles from './story.module.css';

// The sections that an editor writes.

export function Story({ heading, text, picture, buttonText, link }: SectionOf<'story'>): ReactNode {
  return (
    <section className={`page ${styles.story}`}>
      {picture && <Photo picture={picture} alt={heading} sizes="(min-width: 700px) 570px, 88vw" />}
      <div>
        <h2>{heading}</h2>
        <p>{text}</p>
        {link &&
          (isFileLink(link) ? (
            <a href={link} className={buttonClass()}>
              {buttonText}
            </a>
          ) : (
            <ButtonLink to={link}>{buttonText}</ButtonLink>
          ))}
      </div>
    </section>
  );
}

/** Nothing is asked of YouTube until the shopper plays it. */
export function Video({ heading, text, videoId, picture }: SectionOf<'video'>): ReactNode {
  const [isPlaying, setPlaying] = useState(false);
  return (
    <Section title={heading} lead={text}>
      <div className={`dark ${styles.video}`}>
        {isPlaying ? (
          <iframe
            src={`${PLAYER}/embed/${videoId}?autoplay=1&playsinline=1&rel=0`}
            title={heading}
            allow="autoplay; encrypted-media; fullscreen"
          />
        ) : (
          <button type="button" onClick={() => setPlaying(true)}>
            {picture && <Photo picture={picture} sizes="(min-width: 960px) 900px, 88vw" />}
            <span>
              <Play size={20} />
              {t('deal.play')}
            </span>
          </button>
        )}
      </div>
    </Section>
  );
}
