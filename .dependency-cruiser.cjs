// What each part may import. docs/develop/architecture.md gives the main rules in words.
const fs = require('node:fs');
const path = require('node:path');

const OURS = '^(domain|plugins|cms|cli|storefront)/';
const STOREFRONT_LAYERS = ['text', 'browser', 'api', 'ui', 'features', 'panel', 'app'];
// A folder may import only those listed before it, so no circle can form. One that nobody imports needn't be listed.
const FEATURES = [
  'address',
  'cart',
  'checkout-session',
  'wishlist',
  'product',
  'analytics',
  'search',
  'policies',
  'payment',
  'orders',
];
const PANEL = [
  'api',
  'ui',
  'settings',
  'setup',
  'scanning',
  'packs',
  'orders',
  'new-order',
  'counter',
  'remittances',
  'stock',
];
const plugins = fs.readdirSync(path.join(__dirname, 'plugins')).filter((name) => !name.startsWith('.'));

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

function dependenciesOf(plugin) {
  const { dependencies } = require(path.join(__dirname, 'plugins', plugin, 'package.json'));
  return plugins.filter((name) => `@porunai/${name}` in dependencies);
}

/** Two plugins can depend on each other through files that form no cycle, which the rule on files would miss. */
function refuseCycles(plugin, trail = []) {
  if (trail.includes(plugin))
    throw new Error(`Plugins depend on each other: ${[...trail, plugin].join(' → ')}`);
  for (const next of dependenciesOf(plugin)) refuseCycles(next, [...trail, plugin]);
}

/** A plugin sees the domain, the kit, and the service of each plugin that its package.json depends on. */
function pluginRule(plugin) {
  refuseCycles(plugin);
  const services = dependenciesOf(plugin).map((name) => `^plugins/${name}/src/service\\.ts$`);
  const own = `^plugins/${plugin}/`;
  return forbid(
    `${plugin}-uses-only-its-services`,
    { path: own },
    { path: OURS, pathNot: [own, '^domain/', '^plugins/kit/', ...services] },
  );
}

function layerRule(layer, index) {
  const above = STOREFRONT_LAYERS.slice(index + 1).join('|');
  return forbid(
    `${layer}-imports-downwards`,
    { path: `^storefront/src/${layer}/` },
    { path: `^storefront/src/(${above})/` },
  );
}

function siblingRules(layer, order) {
  const root = `storefront/src/${layer}`;
  return fs.readdirSync(path.join(__dirname, root)).map((folder) => {
    const earlier = order.includes(folder) ? order.slice(0, order.indexOf(folder)) : order;
    return forbid(
      `${layer}-${folder}-imports-only-earlier-folders`,
      { path: `^${root}/${folder}/` },
      { path: `^${root}/`, pathNot: `^${root}/(${[folder, ...earlier].join('|')})/` },
    );
  });
}

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('everything-resolves', {}, { couldNotResolve: true }),
    forbid('domain-is-pure', { path: '^domain/' }, { pathNot: ['^domain/src/', 'node_modules/zod/'] }),
    forbid(
      'storefront-uses-only-domain',
      { path: '^storefront/' },
      { path: OURS, pathNot: '^(domain|storefront)/' },
    ),
    forbid(
      'apps-use-only-services',
      { path: '^(cms|cli)/' },
      { path: '^(plugins|storefront)/', pathNot: ['^plugins/kit/', '/src/service\\.ts$'] },
    ),
    // The declarations hold the whole text of the API's reference.
    forbid(
      'browsers-take-only-types-from-the-contract',
      { path: '^(storefront/src|plugins/[^/]+/admin|cms/src/admin|domain/src(?!/api/))/' },
      { path: '^domain/src/api/', pathNot: '/request\\.ts$', dependencyTypesNot: ['type-only'] },
    ),
    forbid('cms-stays-below-cli', { path: '^cms/' }, { path: '^cli/' }),
    ...plugins.map(pluginRule),
    ...STOREFRONT_LAYERS.map(layerRule),
    ...siblingRules('features', FEATURES),
    ...siblingRules('panel', PANEL),
  ],
  options: {
    exclude: '^(domain|plugins/[^/]+|cms|cli|storefront)/(dist|\\.strapi)/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['types', 'import', 'require', 'node', 'default'],
    },
  },
};
