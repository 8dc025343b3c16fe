import path from 'node:path';
import { MAX_PICTURE_BYTES } from '@porunai/domain/catalogue/picture-limits';
import { environment } from '@porunai/kit/config/environment';

/** In the order that they start: each comes after those it depends on. */
export const SHOP_PLUGINS = [
  'kit',
  'messages',
  'inventory',
  'media',
  'catalogue',
  'import-export',
  'accounts',
  'otp',
  'cart',
  'wishlist',
  'payments',
  'invoices',
  'shipping',
  'orders',
  'customers',
  'reviews',
  'stock-alerts',
  'web',
];

function folderOf(plugin: string): string {
  return path.dirname(require.resolve(`@porunai/${plugin}/package.json`));
}

const { cloudinary } = environment();
const patience = { timeout: 30_000 };

export default {
  ...Object.fromEntries(SHOP_PLUGINS.map((name) => [name, { enabled: true, resolve: folderOf(name) }])),
  upload: {
    config: {
      breakpoints: { small: 360, medium: 640, large: 1200 },
      sizeLimit: MAX_PICTURE_BYTES,
      // Strapi would go by a file's name, and drop it without a word. The media plugin reads each, and says why not.
      security: { deniedTypes: [] },
      ...(cloudinary && {
        provider: 'cloudinary',
        providerOptions: cloudinary,
        actionOptions: { uploadStream: patience, replaceStream: patience, delete: patience },
      }),
    },
  },
};
