import react from '@vitejs/plugin-react';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';

// Strapi's React 18 and router 6 are hoisted to the project's root. Libraries hoisted beside them would bind
// to those, so on the server too they go through Vite, which resolves React from here.
const USES_REACT = ['swr', 'lucide-react'];

// Split page by page, these would be dozens of files of a few hundred bytes, each a request on a slow network.
// Icons are left to the pages that draw them, so that the panel's cost a shopper nothing.
// Tamil, all but the English for browsing, and the larger parts that the home page lacks, load only where they are used.
// A file that calls import() stays out too: it would bring Vite's loader here, and the first script would then have to wait for all of this.
const SHARED = [
  /storefront.src.(api\b(?!.(upload|download))|browser.(?!use-debounced|save-file|user-agent))/,
  /storefront.src.ui.(?!forms.(form|use-fields)|display.(qr-code|bill)|layout.tabs)/,
  /storefront.src.text.(t|define-text|en|en.(shell|content|lists|account))\.ts$/,
  /features.(cart.(cart|chosen-pack|cart-toast|use-add-to-cart)|checkout-session.[\w-]+)\.tsx?$/,
];

const REACT = /node_modules[\\/](react|react-dom|scheduler)[\\/]/;

// Told so, Chromium compiles these files whole while they download, not piece by piece on the thread that answers taps.
const RUNS_AT_ONCE = /^(react|shared|browser-entry|(home|shop|product)-page)$/;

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
                { name: 'react', test: REACT },
                { name: 'shared', test: (file) => SHARED.some((pattern) => pattern.test(file)) },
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
