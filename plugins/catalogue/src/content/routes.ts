import type { About, AboutInput, Testimonial, TestimonialInput } from '@porunai/domain/api/catalogue/content';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { keepTamil } from '@porunai/domain/i18n/tamil/content-fields';
import { withCatalogueLock } from '../entries/lock';
import { invalidContent } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { withPictures } from '@porunai/media/service';
import { aboutOf, testimonialOf } from './read-model';
import { findAll, findOne } from '../entries/repository';
import { deleteContent, saveContent } from '../entries/save';

/** There is only one About Us, so creating and updating are the same. */
function saveAbout({ commitment, images, ...fields }: AboutInput): Promise<About> {
  return withPictures(async (shelf) => {
    const rows = [];
    for (const [index, { src, ...words }] of (images ?? []).entries())
      rows.push({ ...words, ...(await shelf.fileOrLink(src, ['images', index, 'src'])) });
    const data = {
      ...fields,
      commitment: commitment && {
        title: commitment.title,
        titleTa: commitment.titleTa,
        description: commitment.description.map((text, index) => ({
          text,
          textTa: commitment.descriptionTa?.[index],
        })),
      },
      images: images && rows,
    };
    return withCatalogueLock(async () => {
      const [existing] = await findAll('about');
      keepTamil(data, existing);
      return aboutOf(await saveContent('about', existing?.documentId, data));
    });
  });
}

async function saveTestimonial({
  id,
  image,
  productId,
  ...fields
}: TestimonialInput & { id?: string }): Promise<Testimonial> {
  if (productId && !(await findOne('product', productId)))
    throw invalidContent([errorAt(['productId'], 'product.unknown')]);
  return withPictures(async (shelf) => {
    const picture = image === undefined ? {} : await shelf.fileOrLink(image, ['image']);
    return testimonialOf(await saveContent('testimonial', id, { ...fields, ...picture, product: productId }));
  });
}

export const contentRoutes: Route[] = [
  route('POST /api/about-us', ({ input }) => saveAbout(input)),
  route('PUT /api/about-us', ({ input }) => saveAbout(input)),
  route('POST /api/testimonials', ({ input }) => saveTestimonial(input)),
  route('PUT /api/testimonials/:id', ({ input }) => saveTestimonial(input)),
  route('DELETE /api/testimonials/:id', ({ input }) => deleteContent('testimonial', input.id)),
];
