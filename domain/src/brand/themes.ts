export const THEMES = ['classic', 'modern', 'festive'] as const;
export type Theme = (typeof THEMES)[number];

/** The main colour of a shop that has not chosen its own. */
export const THEME_COLORS: Record<Theme, string> = {
  classic: '#b03c0d',
  modern: '#14605a',
  festive: '#a3123f',
};
