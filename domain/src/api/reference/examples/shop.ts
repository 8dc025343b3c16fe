import { DEFAULT_SETTINGS, serveSettings } from '../../../settings/settings';
import { DAY, PRODUCT, PRODUCT_DETAIL, SKU, TIME, USER, type Examples } from './shapes';

const file = (name: string): File => new File([], name);
const token = 'jV3kQ8sN1xT6bW0mZ4cR7yH2dL5fP9gA';
const password = 'a long password';
const { name, nameTa, subtitle, description, category, district } = PRODUCT;

const settings = serveSettings(DEFAULT_SETTINGS);
const newSettings = { freeDeliveryAbove: 999, cutOffTime: '14:00', cashOnDelivery: true };

const terms = { code: 'PONGAL10', percent: 10, minSubtotal: 200, maxUsesPerCustomer: 1 };
const coupon = {
  _id: 'c5k8nw2xq7vd1mz4rt9bh3ya',
  ...terms,
  amount: null,
  freeDelivery: false,
  maxDiscount: null,
  startDate: null,
  endDate: null,
  maxUses: null,
  firstOrderOnly: false,
  addsToDeals: false,
  isForAllProducts: true,
  productIds: [],
  collectionIds: [],
  active: true,
};

const none = { products: 0, packs: 0, shown: [] };
const newPrice = { pack: '250g', field: 'Price', from: '₹120', to: '₹130' };
const repriced = { row: 2, name, packs: ['250g – ₹130'], onSale: true, needs: [], changes: [newPrice] };

export const SHOP_EXAMPLES: Examples = {
  'POST /api/login': {
    input: { email: 'admin@example.com', password },
    answer: {
      success: true,
      token,
      user: {
        ...USER,
        name: 'Admin',
        phone: undefined,
        email: 'admin@example.com',
        authMethod: 'email',
        isAdmin: true,
      },
    },
  },
  'POST /api/send-otp': { answer: { success: true, message: 'OTP sent successfully!' } },
  'POST /api/verify-otp': { input: { otp: '482913' } },
  'POST /api/register': { input: { email: 'meena@gmail.com' } },
  'POST /api/admin/two-step/confirm': { input: { code: '482913' } },
  'POST /api/admin/two-step/recovery-codes': { input: { code: '482913' } },
  'POST /api/admin/two-step/turn-off': { input: { code: '482913' } },

  'POST /api/products': {
    input: {
      ...{ name, nameTa, subtitle, description, category, district },
      hsn: '21069099',
      gstPercent: 5,
      variants: [{ weights: [{ sku: SKU, value: 250, unit: 'g', price: 120, quantity: 8 }] }],
      images: file('jangiri.jpg'),
    },
    answer: PRODUCT_DETAIL,
  },
  'GET /api/products/:id': { input: { id: 'jangiri' } },
  'PUT /api/products/:id': { input: { id: 'jangiri', subtitle } },
  'GET /api/search': {
    input: { q: 'jangiri', category, sort: 'price-asc' },
    answer: {
      products: [PRODUCT],
      total: 1,
      facets: {
        category: [{ name: category, count: 1 }],
        district: [{ name: district, count: 1 }],
        price: [{ name: '0-200', count: 1 }],
        rating: [{ name: '5', count: 0 }],
      },
    },
  },
  'POST /api/categories': { input: { name: 'Pickles', image: file('pickles.jpg') } },
  'PUT /api/categories/:id': { input: { position: 2 } },
  'POST /api/districts': { input: { name: 'Theni', image: file('theni.jpg') } },
  'PUT /api/districts/:id': { input: { position: 2 } },
  'GET /api/boxes/preview': { input: { box: JSON.stringify({ contents: [{ sku: SKU, quantity: 2 }] }) } },

  'POST /api/stock/:sku': { input: { change: 20, reason: 'Morning batch' }, answer: { quantity: 28 } },
  'GET /api/stock/:sku': {
    answer: {
      quantity: 28,
      batches: [],
      ledger: [
        { at: TIME, change: 20, quantityAfter: 28, by: 'Admin', reason: 'Morning batch' },
        { at: TIME, change: 8, quantityAfter: 8, by: 'Admin', reason: 'Opening stock' },
      ],
    },
  },
  'POST /api/orders/:id/batches': { input: { to: 'B-0111' } },

  'POST /api/products/import': {
    input: { file: file('prices.csv'), dryRun: true },
    answer: {
      products: 1,
      packs: 1,
      problems: [],
      warnings: [],
      problemCount: 0,
      warningCount: 0,
      outcome: 'previewed',
      preview: {
        added: none,
        changed: { products: 1, packs: 1, shown: [repriced] },
        unchanged: none,
        refused: none,
        incomplete: 0,
        newCategories: [],
        newDistricts: [],
        pictures: 0,
        unfetchedPictures: 0,
        conflicts: [],
        conflictCount: 0,
        keptNewer: 0,
      },
      sheet: {
        format: 'list',
        needsMapping: false,
        isOwnExport: false,
        names: [],
        columns: [
          { heading: 'SKU', samples: [SKU] },
          { heading: 'Price', samples: ['130'] },
        ],
        mapping: { sku: 'SKU', price: 'Price' },
      },
    },
  },

  'POST /api/coupons': { input: terms, answer: coupon },
  'PUT /api/coupons/:id': { input: { id: coupon._id, active: false }, answer: { ...coupon, active: false } },
  'GET /api/coupons': {
    answer: { coupons: [{ ...coupon, state: 'live', uses: 1, discountTotal: 24, sales: 236 }], total: 1 },
  },
  'POST /api/deals': {
    input: {
      title: 'Pongal offer',
      discountPercentage: 20,
      endDate: '2027-01-15T23:59',
      items: [{ sku: SKU }],
    },
  },
  'PUT /api/deals/:id': { input: { active: false } },

  'PUT /api/brand': { input: { tagline: 'Sweets of the south', primaryColor: '#a63a12' } },
  'POST /api/pages': { input: { title: 'Our story', body: 'We began in **1950**.' } },
  'PUT /api/pages/:id': { input: { isShown: false } },
  'POST /api/collections': { input: { name: 'Pongal gifts', productIds: ['jangiri'] } },
  'PUT /api/collections/:id': { input: { isShown: false } },
  'POST /api/testimonials': {
    input: { name: 'Meena', location: 'Chennai', comment: 'Very fresh.', image: file('meena.jpg') },
  },
  'PUT /api/testimonials/:id': { input: { rating: 4 } },
  'POST /api/about-us': { input: { data: { title: 'About us', subtitle: 'Since 1950', description } } },
  'PUT /api/about-us': { input: { data: { subtitle: 'Since 1950' } } },
  'GET /api/policies/:id': { input: { id: 'refund-policy' } },
  'GET /api/visibility/:type': { input: { ids: PRODUCT._id } },
  'POST /api/redirects': {
    input: { from: '/products/old-jangiri', to: '/fooditem/jangiri' },
    answer: { _id: '12', from: '/products/old-jangiri', to: '/fooditem/jangiri' },
  },

  'PATCH /api/admin/customers/:id': { input: { tags: ['wholesale'] } },
  'PATCH /api/admin/staff/:id': { input: { role: 'packer' } },
  'POST /api/admin/alerts/dismiss': { input: { code: 'CODES_CEILING_NEAR' } },
  'GET /api/admin/reports': { input: { from: '2027-01-01', to: DAY } },
  'GET /api/openapi.json': { answer: { openapi: '3.1.0' } },
  'GET /api/settings': { answer: settings },
  'PUT /api/settings': { input: newSettings, answer: { ...settings, ...newSettings } },
};
