import type { Picture } from '@porunai/domain/api/shapes';
import { language } from '@porunai/domain/i18n/locale';
import type { ReactNode } from 'react';
import styles from './photo.module.css';

const PLACEHOLDER = '/placeholder.svg';

interface Props {
  picture: Partial<Picture> | null | undefined;
  /** How wide it is shown, so that the browser fetches the smallest file that will do. */
  sizes?: string;
  /** Used when the editor wrote no description, or that isn't in the page's language. Leave it out where the name stands beside the picture. */
  alt?: string;
  isEager?: boolean;
  /** The largest thing on the first screen, which is fetched before all else. */
  isMain?: boolean;
}

function showPlaceholder(image: HTMLImageElement): void {
  if (image.src.endsWith(PLACEHOLDER)) return;
  image.srcset = '';
  image.src = PLACEHOLDER;
}

/** A picture in the server's HTML can fail before any script listens. */
function checkLoaded(image: HTMLImageElement | null): void {
  if (image?.complete && image.currentSrc && image.naturalWidth === 0) showPlaceholder(image);
}

/** A square crop that holds its space, whatever the shape of the photo. */
export function Photo({ picture, sizes, alt, isEager, isMain }: Props): ReactNode {
  return (
    <img
      className={styles.photo}
      src={picture?.src || PLACEHOLDER}
      srcSet={picture?.srcSet || undefined}
      sizes={sizes}
      alt={alt === undefined ? '' : (language() === 'en' && picture?.alt) || alt}
      width={400}
      height={400}
      loading={isEager || isMain ? 'eager' : 'lazy'}
      fetchPriority={isMain ? 'high' : undefined}
      ref={checkLoaded}
      onError={(event) => showPlaceholder(event.currentTarget)}
    />
  );
}
