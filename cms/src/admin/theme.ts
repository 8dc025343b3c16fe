/** The storefront's halwa red in place of Strapi's violet. */
export const theme = {
  light: {
    colors: {
      primary100: '#fdf1e8',
      primary200: '#f6d2b8',
      primary500: '#c9551f',
      primary600: '#b03c0d',
      primary700: '#8c2e08',
      buttonPrimary500: '#c9551f',
      buttonPrimary600: '#b03c0d',
    },
  },
  dark: {
    colors: {
      primary500: '#f0935c',
      primary600: '#f0935c',
      primary700: '#f6b48c',
      buttonPrimary500: '#c9551f',
      buttonPrimary600: '#b03c0d',
    },
  },
};
