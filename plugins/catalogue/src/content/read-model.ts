import type { About, Banner, Testimonial } from '@porunai/domain/api/catalogue/content';
import { language, type Language } from '@porunai/domain/i18n/locale';
import { inTamil } from '@porunai/domain/i18n/tamil/content-fields';
import { EVERYTHING, follow } from '@porunai/kit/changes/change-log';
import { markStale } from '@porunai/kit/changes/cache-invalidation';
import { picturedBy } from '@porunai/media/service';
import { findAll } from '../entries/repository';
import {
  byPosition,
  type Stored,
  type StoredAbout,
  type StoredBanner,
  type StoredTestimonial,
} from '../entries/stored';

// About Us, testimonials, banners, FAQs and policies, in memory. Each type is small, and is read again whole when any of it changes.

interface Content {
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

type Sources = { [Type in keyof Content]: Stored[Type][] };

function contentOf({ about, testimonial, banner, faq, policy }: Sources): Content {
  return {
    about: about.map(aboutOf)[0] ?? null,
    testimonial: testimonial.map(testimonialOf).reverse(),
    banner: banner
      .filter(({ active }) => active)
      .sort(byPosition)
      .map(bannerOf),
    faq: faq.toSorted(byPosition),
    policy,
  };
}

function contentByLanguage(sources: Sources): Record<Language, Content> {
  return { en: contentOf(sources), ta: contentOf(inTamil(sources)) };
}

let sources: Sources = { about: [], testimonial: [], banner: [], faq: [], policy: [] };
let byLanguage = contentByLanguage(sources);

/** In the request's language. */
export function currentContent(): Content {
  return byLanguage[language()];
}

export function followContent(): Promise<void> {
  return follow('content', async (types) => {
    const fresh = { ...sources };
    for (const type of Object.keys(sources) as (keyof Sources)[]) {
      if (types.has(type) || types.has(EVERYTHING)) Object.assign(fresh, { [type]: await findAll(type) });
    }
    sources = fresh;
    byLanguage = contentByLanguage(fresh);
    markStale('all');
  });
}
