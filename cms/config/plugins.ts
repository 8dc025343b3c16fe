import path from 'node:path';

/** In the order that they start: each comes after those it depends on. */
export const SHOP_PLUGINS = [
  'kit',
  'messages',
  'inventory',
  'catalogue',
  'accounts',
  'otp',
  'payments',
  'orders',
  'web',
];

function folderOf(plugin: string): string {
  return path.dirname(require.resolve(`@porunai/${plugin}/package.json`));
}

export default {
  ...Object.fromEntries(SHOP_PLUGINS.map((name) => [name, { enabled: true, resolve: folderOf(name) }])),
  upload: {
    config: {
      breakpoints: { small: 360, medium: 640, large: 1200 },
      security: { allowedTypes: ['image/*'] },
    },
  },
};
