import type { SectionWords } from '@porunai/domain/api/catalogue/home';
import type { Testimonial } from '@porunai/domain/api/catalogue/content';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import { Section } from '../../../ui/layout/section';
import { Reviews } from '../../product/details/reviews';

export function Testimonials({
  heading,
  text,
  testimonials,
}: SectionWords & { testimonials: Testimonial[] }): ReactNode {
  if (testimonials.length === 0) return null;
  return (
    <Section id="testimonials" title={heading || t('home.testimonials')} lead={text}>
      <Reviews of={testimonials} />
    </Section>
  );
}
