import { isSafeLink, isWebAddress } from '../links';
import { blanks, faultAt, isBlank, type Fault, type Path } from './fault';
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

function linkFaults({ imageLink }: PictureDraft, under: Path = []): Fault[] {
  const isPath = (link: string): boolean => /^\/?\w[\w./%~-]*(\?\S*)?$/.test(link);
  if (!imageLink || isWebAddress(imageLink) || isPath(imageLink)) return [];
  return [faultAt([...under, 'imageLink'], 'picture.link')];
}

function rowFaults<Row>(
  rows: Row[] | undefined,
  path: Path,
  faultsOf: (row: Row, at: Path) => Fault[],
): Fault[] {
  if (!rows?.length) return [faultAt(path, 'about.oneRow')];
  return rows.flatMap((row, index) => faultsOf(row, [...path, index]));
}

/** A category or a district. */
export function groupFaults(group: { name: Text; image: object | null }, isNew: boolean): Fault[] {
  return blanks(group, isNew ? ['name', 'image'] : ['name'], 'group.required');
}

export function aboutFaults(about: AboutDraft): Fault[] {
  const { connectionToSouth: connection, commitment } = about;
  return [
    ...blanks(about, ['title', 'subtitle', 'description'], FILL),
    ...blanks(connection, ['title', 'description'], FILL, ['connectionToSouth']),
    ...rowFaults(connection?.items, ['connectionToSouth', 'items'], (item, at) =>
      blanks(item, ['name', 'description'], FILL, at),
    ),
    ...blanks(commitment, ['title'], FILL, ['commitment']),
    ...rowFaults(commitment?.description, ['commitment', 'description'], (paragraph, at) =>
      blanks(paragraph, ['text'], FILL, at),
    ),
    ...rowFaults(about.images, ['images'], (row, at) => [
      ...blanks(row, ['alt', 'caption'], FILL, at),
      ...linkFaults(row, at),
    ]),
  ];
}

export function testimonialFaults(testimonial: TestimonialDraft): Fault[] {
  const rating = testimonial.rating ?? 0;
  return [
    ...blanks(testimonial, ['name', 'location', 'comment'], FILL),
    ...blanks(testimonial, isBlank(testimonial.imageLink) ? ['image'] : [], FILL),
    ...linkFaults(testimonial),
    ...([1, 2, 3, 4, 5].includes(rating) ? [] : [faultAt(['rating'], 'testimonial.rating')]),
  ];
}

export function bannerFaults(banner: BannerDraft): Fault[] {
  return [
    ...blanks(banner, ['title', 'image'], 'banner.required'),
    ...(!banner.link || isSafeLink(banner.link) ? [] : [faultAt(['link'], 'banner.link')]),
  ];
}

export function faqFaults(faq: QuestionDraft): Fault[] {
  return blanks(faq, ['question', 'answer'], 'faq.required');
}
