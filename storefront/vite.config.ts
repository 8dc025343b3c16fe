import react from '@vitejs/plugin-react';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';

// Strapi's React 18 and router 6 are hoisted to the project's root. Libraries hoisted beside them would bind
// to those, so on the server too they go through Vite, which resolves React from here.
const USES_REACT = ['swr', 'lucide-react'];

// Split page by page, the shop would be dozens of files of a few hundred bytes, each a request on a slow network.
// These chunks are in the order of a shopper's way. Each takes the files that it names and, unless an earlier one has
// them, all that those import. A page's own file stays out, since the server looks it up in the manifest.
// prettier-ignore
const CHUNKS = {
  react: ['react/index', 'react/jsx-runtime', 'react-dom/client'],
  // Every page has this. With it go the small parts that the home, shop and product pages share with any other.
  shell: [
    'browser-entry', 'product-card', 'details/reviews', 'label-facts', 'delivery-times', 'use-direct-checkout',
    'seo/page-tags', 'layout/tabs', 'layout/section', 'layout/disclosure', 'chips', 'not-found', 'forms/choice',
    'stepper', 'use-anchor', 'use-in-view', 'input-masks', 'catalogue/barcode', 'delivery/zones',
    'icons/truck', 'icons/arrow-right', 'icons/chevron-right',
  ],
  listing: ['shop/listing'],
  cart: ['cart-row', 'cart-summary'],
  forms: [
    'forms/form', 'use-fields', 'form-layout.module', 'columns.module', 'use-first-focus', 'use-debounced',
    'user-agent', 'whatsapp-text', 'delivery/places',
  ],
  'sign-in': ['sign-in/sign-in', 'auth-card'],
  ordering: [
    'payment/payment-fields', 'use-payment-form', 'collection-point', 'region-fields', 'address-values',
    'order-display', 'order-path', 'item-name', 'guest-link', 'bill', 'analytics/purchases', 'analytics/choice',
    'coupons/code',
  ],
  schemas: ['checkout-session/schemas'],
  order: ['order-view', 'order-access'],
};

function isAmong(names: string[]): (file: string) => boolean {
  return (file) => names.some((name) => file.replace(/\.\w+$/, '').endsWith(`/${name}`));
}

// Told so, Chromium compiles these files whole while they download, not piece by piece on the thread that answers taps.
const RUNS_AT_ONCE = /^(react|shell|listing|(home|shop|product)-page)$/;

export default defineConfig(({ command }) => ({
  plugins: [react()],
  resolve: {
    dedupe: ['react', 'react-dom', 'react-router', 'react-router-dom'],
    conditions: ['source', ...defaultClientConditions],
    alias: { 'use-sync-external-store/shim': `${import.meta.dirname}/src/browser/store-shim.ts` },
  },
  ssr: {
    noExternal: command === 'build' ? true : [...USES_REACT, '@porunai/domain'],
    resolve: { conditions: ['source', ...defaultServerConditions] },
  },
  // Named, so that the dev server bundles them at its start and never reloads a page on finding one later.
  optimizeDeps: { entries: ['src/**/*.tsx'], include: ['@porunai/domain > zod'] },
  build: { assetsInlineLimit: 0 },
  environments: {
    client: {
      build: {
        outDir: 'dist/browser',
        manifest: true,
        rolldownOptions: {
          output: {
            codeSplitting: {
              groups: [
                // Vite's loader would otherwise join the shell, and the first script would have to wait for all of that.
                { name: 'start', test: /preload-helper|start\.ts$|index\.html$|rolldown.runtime/ },
                ...Object.entries(CHUNKS).map(([name, files]) => ({ name, test: isAmong(files) })),
              ],
            },
            postBanner: ({ name }) => (RUNS_AT_ONCE.test(name) ? '//# allFunctionsCalledOnLoad' : ''),
          },
        },
      },
    },
    ssr: {
      // Left to be read as it runs, this would be asked of the system many times for each page.
      define: command === 'build' ? { 'process.env.NODE_ENV': '"production"' } : {},
      build: { outDir: 'dist/server', ssr: 'src/app/server-entry.tsx', copyPublicDir: false },
    },
  },
}));
