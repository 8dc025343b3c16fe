import { isSafeLink, isWebAddress } from '../../pages/links';
import {
  requireFields,
  errorAt,
  isBlank,
  type ContentError,
  type Path,
} from '../../validation/content-errors';
import type { QuestionDraft } from './product';

// The rules of what stands around the products: categories, districts, About Us, testimonials, banners and FAQs.

type Text = string | null;

/** A picture from the media library, or else the address of one kept elsewhere. */
interface PictureDraft {
  image: object | null;
  imageLink: Text;
}

export interface AboutDraft {
  title: Text;
  subtitle: Text;
  description: Text;
  connectionToSouth: { title: Text; description: Text; items: { name: Text; description: Text }[] } | null;
  commitment: { title: Text; description: { text: Text }[] } | null;
  images: (PictureDraft & { alt: Text; caption: Text })[];
}

export interface TestimonialDraft extends PictureDraft {
  name: Text;
  location: Text;
  comment: Text;
  rating: number | null;
}

export interface BannerDraft {
  title: Text;
  image: object | null;
  link: Text;
}

const FILL = 'content.required';

function linkFaults({ imageLink }: PictureDraft, under: Path = []): ContentError[] {
  const isPath = (link: string): boolean => /^\/?\w[\w./%~-]*(\?\S*)?$/.test(link);
  if (!imageLink || isWebAddress(imageLink) || isPath(imageLink)) return [];
  return [errorAt([...under, 'imageLink'], 'picture.link')];
}

function rowFaults<Row>(
  rows: Row[] | undefined,
  path: Path,
  faultsOf: (row: Row, at: Path) => ContentError[],
): ContentError[] {
  if (!rows?.length) return [errorAt(path, 'about.oneRow')];
  return rows.flatMap((row, index) => faultsOf(row, [...path, index]));
}

/** A category or a district. */
export function validateGroup(group: { name: Text; image: object | null }, isNew: boolean): ContentError[] {
  return requireFields(group, isNew ? ['name', 'image'] : ['name'], 'group.required');
}

export function validateAbout(about: AboutDraft): ContentError[] {
  const { connectionToSouth: connection, commitment } = about;
  return [
    ...requireFields(about, ['title', 'subtitle', 'description'], FILL),
    ...requireFields(connection, ['title', 'description'], FILL, ['connectionToSouth']),
    ...rowFaults(connection?.items, ['connectionToSouth', 'items'], (item, at) =>
      requireFields(item, ['name', 'description'], FILL, at),
    ),
    ...requireFields(commitment, ['title'], FILL, ['commitment']),
    ...rowFaults(commitment?.description, ['commitment', 'description'], (paragraph, at) =>
      requireFields(paragraph, ['text'], FILL, at),
    ),
    ...rowFaults(about.images, ['images'], (row, at) => [
      ...requireFields(row, ['alt', 'caption'], FILL, at),
      ...linkFaults(row, at),
    ]),
  ];
}

export function validateTestimonial(testimonial: TestimonialDraft): ContentError[] {
  const rating = testimonial.rating ?? 0;
  return [
    ...requireFields(testimonial, ['name', 'location', 'comment'], FILL),
    ...requireFields(testimonial, isBlank(testimonial.imageLink) ? ['image'] : [], FILL),
    ...linkFaults(testimonial),
    ...([1, 2, 3, 4, 5].includes(rating) ? [] : [errorAt(['rating'], 'testimonial.rating')]),
  ];
}

export function validateBanner(banner: BannerDraft): ContentError[] {
  return [
    ...requireFields(banner, ['title', 'image'], 'banner.required'),
    ...(!banner.link || isSafeLink(banner.link) ? [] : [errorAt(['link'], 'banner.link')]),
  ];
}

export function validateFaq(faq: QuestionDraft): ContentError[] {
  return requireFields(faq, ['question', 'answer'], 'faq.required');
}
