import path from 'node:path';
import { MAX_PICTURE_BYTES } from '@porunai/domain/catalogue/picture-limits';

const PICTURES = ["'self'", 'data:', 'blob:', 'https://res.cloudinary.com'];

/** Only requests for the CMS get past the dispatcher, so the rest of this list serves the CMS alone. */
export default [
  'plugin::web.cache',
  'plugin::web.request-log',
  'plugin::web.dispatcher',
  'strapi::errors',
  'plugin::web.cms-errors',
  // The dispatcher sends HSTS. Strapi's would also bind every subdomain, such as the owner's mail.
  {
    name: 'strapi::security',
    config: { hsts: false, contentSecurityPolicy: { directives: { 'img-src': PICTURES } } },
  },
  { name: 'strapi::cors', config: { origin: [] } },
  'global::no-ai',
  'global::recent-titles',
  'strapi::query',
  { name: 'strapi::body', config: { formidable: { maxFileSize: 2 * MAX_PICTURE_BYTES } } },
  'plugin::web.cms-sign-in',
  'plugin::web.cms-passwords',
  { name: 'strapi::favicon', config: { path: path.join(__dirname, '../src/admin/logo.svg') } },
  'strapi::public',
];
