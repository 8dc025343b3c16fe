import type { Picture } from '@porunai/domain/api/catalogue';
import { environment } from '@porunai/kit/environment';
import type { StoredImage } from './content';

export function pictureOf(image: StoredImage): Picture {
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

/** `image` is a path on this shop; `imageUrl` can be fetched from anywhere. */
export function imageFields(picture: Picture | null | undefined): { image: string; imageUrl: string } {
  const image = picture?.src ?? '/placeholder.svg';
  return { image, imageUrl: new URL(image, environment().publicUrl).href };
}
