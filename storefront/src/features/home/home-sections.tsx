import type { HomeSection } from '@porunai/domain/api/catalogue/home';
import type { Answer } from '@porunai/domain/api/contract';
import { memo, type ReactNode } from 'react';
import { BelowFold } from '../../ui/layout/below-fold';
import { PagePart } from '../../ui/layout/page-part';
import { DealOfTheDay } from './deal/deal';
import { Hero } from './hero/hero';
import { AboutUs } from './sections/about';
import { Districts } from './sections/districts';
import { Features } from './sections/features';
import { ProductRows, ProductSection } from './sections/product-rows';
import { Story, Video } from './sections/story';
import { Testimonials } from './sections/testimonials';

interface Props {
  home: Answer<'GET /api/home'>;
  refresh(): unknown;
}

function Part({ section, home, refresh }: Props & { section: HomeSection }): ReactNode {
  switch (section.kind) {
    case 'banners':
      return <Hero {...section} home={home} />;
    case 'trending':
      return <ProductSection {...section} id="trending" link="/shop" products={home.trending} />;
    case 'collection':
      return <ProductSection {...section} />;
    case 'districts':
      return <Districts {...section} districts={home.districts} />;
    case 'categories':
      return <ProductRows {...section} shelves={home.shelves} />;
    case 'promises':
      return <Features {...section} />;
    case 'deals':
      return <DealOfTheDay {...section} deal={home.deal} onOver={refresh} />;
    case 'about':
      return <AboutUs {...section} about={home.about} />;
    case 'testimonials':
      return <Testimonials {...section} testimonials={home.testimonials} />;
    case 'story':
      return <Story {...section} />;
    case 'video':
      return <Video {...section} />;
  }
}

/** Long, so it is rendered again only when its data changes. The rows of the categories wait one by one. */
export const Sections = memo(function Sections(props: Props): ReactNode {
  return props.home.sections.map((section, index) => {
    const Frame = index === 0 || section.kind === 'categories' ? PagePart : BelowFold;
    return (
      <Frame key={index}>
        <Part section={section} {...props} />
      </Frame>
    );
  });
});
