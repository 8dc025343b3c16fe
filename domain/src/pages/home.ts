/** The standard sections of the home page: by the name that an editor sees, the kind that the API serves. */
export const HOME_PARTS = {
  Banners: 'banners',
  Trending: 'trending',
  Districts: 'districts',
  Categories: 'categories',
  Deal: 'deals',
  'About Us': 'about',
  Testimonials: 'testimonials',
} as const;
export type HomePart = keyof typeof HOME_PARTS;

export const PROMISES = ['Delivery', 'Payment', 'Support'] as const;
export type PromiseTopic = (typeof PROMISES)[number];
