import path from 'node:path';

/** Only requests for the CMS get past the front door, so the rest of this list serves the CMS alone. */
export default [
  'plugin::web.front-door',
  'strapi::errors',
  'strapi::security',
  { name: 'strapi::cors', config: { origin: [] } },
  'strapi::query',
  { name: 'strapi::body', config: { formidable: { maxFileSize: 25 * 1024 * 1024 } } },
  { name: 'strapi::favicon', config: { path: path.join(__dirname, '../src/admin/logo.svg') } },
  'strapi::public',
];
