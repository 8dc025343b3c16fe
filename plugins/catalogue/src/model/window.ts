import type { About, Banner, Testimonial } from '@porunai/domain/api/content';
import { EVERYTHING, follow } from '@porunai/kit/changes';
import { markStale } from '@porunai/kit/staleness';
import { picturedBy } from '@porunai/media/service';
import {
  byPosition,
  findAll,
  type Stored,
  type StoredAbout,
  type StoredBanner,
  type StoredTestimonial,
} from '../stored';

// What stands around the products, in memory. Each type is small, and is read again whole when any of it changes.

interface ShopWindow {
  about: About | null;
  testimonial: Testimonial[];
  banner: Banner[];
  faq: Stored['faq'][];
  policy: Stored['policy'][];
}

export function aboutOf(stored: StoredAbout): About {
  const { connectionToSouth: connection, commitment } = stored;
  return {
    _id: stored.documentId,
    title: stored.title ?? '',
    subtitle: stored.subtitle ?? '',
    description: stored.description ?? '',
    connectionToSouth: {
      title: connection?.title ?? '',
      description: connection?.description ?? '',
      items: (connection?.items ?? []).map((item) => ({
        name: item.name ?? '',
        description: item.description ?? '',
      })),
    },
    commitment: {
      title: commitment?.title ?? '',
      description: (commitment?.description ?? []).map(({ text }) => text ?? ''),
    },
    images: stored.images.map(({ image, imageLink, alt, caption }) => {
      const { image: src, picture } = picturedBy(image, imageLink);
      return { src, alt: alt ?? '', caption: caption ?? '', picture };
    }),
  };
}

export function testimonialOf(stored: StoredTestimonial): Testimonial {
  return {
    _id: stored.documentId,
    name: stored.name ?? '',
    location: stored.location ?? '',
    rating: stored.rating ?? 5,
    comment: stored.comment ?? '',
    productId: stored.product?.documentId ?? null,
    isSample: Boolean(stored.isSample),
    ...picturedBy(stored.image, stored.imageLink),
  };
}

function bannerOf(stored: StoredBanner): Banner {
  return {
    _id: stored.documentId,
    title: stored.title ?? '',
    text: stored.text ?? '',
    buttonText: stored.buttonText ?? '',
    link: stored.link || '/shop',
    ...picturedBy(stored.image),
  };
}

const LOADERS: { [Type in keyof ShopWindow]: () => Promise<ShopWindow[Type]> } = {
  about: async () => (await findAll('about')).map(aboutOf)[0] ?? null,
  testimonial: async () => (await findAll('testimonial')).map(testimonialOf).reverse(),
  banner: async () => (await findAll('banner', { active: true })).sort(byPosition).map(bannerOf),
  faq: async () => (await findAll('faq')).sort(byPosition),
  policy: () => findAll('policy'),
};

let current: ShopWindow = { about: null, testimonial: [], banner: [], faq: [], policy: [] };

export function shopWindow(): ShopWindow {
  return current;
}

export function followWindow(): Promise<void> {
  return follow('content', async (types) => {
    const fresh = { ...current };
    for (const [type, load] of Object.entries(LOADERS)) {
      if (types.has(type) || types.has(EVERYTHING)) Object.assign(fresh, { [type]: await load() });
    }
    current = fresh;
    markStale('all');
  });
}
