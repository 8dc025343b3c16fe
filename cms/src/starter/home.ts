import { PROMISES, type HomePart } from '@porunai/domain/pages/home';

/** The home page's sections in their usual order, with any words that replace the usual ones. */
export function homeSections(words: Partial<Record<HomePart, object>> = {}): object[] {
  const standard = (...parts: HomePart[]): object[] =>
    parts.map((part) => ({ __component: 'home.standard', part, ...words[part] }));
  return [
    ...standard('Banners', 'Trending', 'Districts', 'Categories'),
    { __component: 'home.promises', items: PROMISES.map((about) => ({ about })) },
    ...standard('Deal', 'About Us', 'Testimonials'),
  ];
}
