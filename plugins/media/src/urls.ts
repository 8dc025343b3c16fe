import type { Picture, Pictured } from '@porunai/domain/api/shapes';
import { isWebAddress } from '@porunai/domain/pages/links';
import { markStale } from '@porunai/kit/changes/cache-invalidation';
import { environment } from '@porunai/kit/config/environment';

interface Rendition {
  url: string;
  width: number | null;
}

/** A file of Strapi's media library. */
export interface StoredImage extends Rendition {
  id: number;
  alternativeText: string | null;
  formats: Record<string, Rendition> | null;
  updatedAt: string;
}

const otherOrigins = new Set<string>();

function noteOrigin(address: string): void {
  const origin = isWebAddress(address) && /^https?:\/\/[^/?#]+/i.exec(address)?.[0];
  if (!origin || otherOrigins.has(origin)) return;
  otherOrigins.add(origin);
  // Every page's security policy names them.
  markStale('all');
}

/** The other sites that pictures have been served from, which are the only ones that a page may load them from. */
export function pictureOrigins(): string[] {
  if (environment().cloudinary) otherOrigins.add('https://res.cloudinary.com');
  return [...otherOrigins];
}

export function pictureOf(image: StoredImage): Picture {
  noteOrigin(image.url);
  // Replacing a picture in the media library keeps its file name, so the address carries its time.
  const version = Date.parse(image.updatedAt).toString(36);
  const address = ({ url }: { url: string }): string => `${url}?v=${version}`;
  const sizes = [...Object.values(image.formats ?? {}), image].filter((size) => size.width);
  return {
    src: address(image),
    srcSet: sizes.map((size) => `${address(size)} ${size.width}w`).join(', '),
    thumbnail: address(image.formats?.thumbnail ?? image),
    alt: image.alternativeText ?? '',
  };
}

function linkedPicture(link: string): Picture {
  noteOrigin(link);
  return { src: link, srcSet: '', thumbnail: link, alt: '' };
}

/** The picture fields of something that has a library file, or a link, or neither and so the placeholder. */
export function picturedBy(image: StoredImage | null | undefined, link?: string | null): Pictured {
  const linked = link ? linkedPicture(link) : null;
  const picture = image ? pictureOf(image) : linked;
  const address = picture?.src ?? '/placeholder.svg';
  const imageUrl = isWebAddress(address) ? address : new URL(address, environment().publicUrl).href;
  return { image: address, imageUrl, picture };
}
