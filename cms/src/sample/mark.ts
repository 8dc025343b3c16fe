/** Where Strapi's store says that the sample is `loading` or `loaded`. */
export const SAMPLE_MARK = { type: 'app', name: 'sample', key: 'state' };
