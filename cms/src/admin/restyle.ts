// What Strapi has no setting for.

const RULES = `
  /* The link to Strapi's prices, and the newsletter that it offers to a new editor. */
  a[href^='https://strapi.io/pricing'],
  div:has(> div > label a[href='https://strapi.io/terms']) {
    display: none !important;
  }

  /* Save and the stock levels stay in sight beside a long form. */
  @media (min-width: 1080px) {
    div:has(> div > aside[aria-labelledby='additional-information']) {
      position: sticky;
      top: 16px;
      align-self: start;
    }
  }
`;

export function restyle(): void {
  const style = document.createElement('style');
  style.textContent = RULES;
  document.head.append(style);
}
