import type { Testimonial } from '@porunai/domain/api/catalogue/content';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { Section } from '../../ui/layout/section';
import { Reviews } from '../product/details/reviews';

export function Testimonials({ testimonials }: { testimonials: Testimonial[] }): ReactNode {
  if (testimonials.length === 0) return null;
  return (
    <Section id="testimonials" title={t('home.testimonials')}>
      <Reviews of={testimonials} />
    </Section>
  );
}
