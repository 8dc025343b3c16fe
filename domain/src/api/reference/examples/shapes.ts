import type { Product, ProductDetail } from '../../catalogue/products';
import type { User } from '../../customers/accounts';
import type { CallName, Answer, Input } from '../../contract';
import type { Order } from '../../orders/order';
import type { Picture } from '../../shapes';

// One product and one order of it, which the examples share.

/** What an example leaves out is made up from the call's schemas. */
export type Examples = { [Name in CallName]?: { input?: Partial<Input<Name>>; answer?: Answer<Name> } };

export const [DAY, TIME] = ['2027-01-11', '2027-01-11T04:30:00.000Z'];
export const SKU = 'JANGIRI-250';
export const SHOP_URL = 'https://shop.example.com';

export const PICTURE: Picture = {
  src: '/uploads/jangiri.webp',
  srcSet: '/uploads/thumbnail_jangiri.webp 234w, /uploads/jangiri.webp 900w',
  thumbnail: '/uploads/thumbnail_jangiri.webp',
  alt: '',
};

export const PRODUCT: Product = {
  _id: 'mi1w3sta20j4j5u35v48bths',
  slug: 'jangiri',
  name: 'Jangiri',
  nameTa: 'ஜாங்கிரி',
  subtitle: 'Soaked in syrup',
  description: 'Piped every morning.',
  category: 'Sweets',
  district: 'Madurai',
  images: [PICTURE.src],
  image: PICTURE.src,
  imageUrl: SHOP_URL + PICTURE.src,
  ratingValue: 0,
  isTrending: false,
  createdAt: TIME,
  updatedAt: TIME,
  pictures: [PICTURE],
  inStock: true,
  variants: [{ index: 0, weights: [{ index: 0, sku: SKU, value: 250, unit: 'g', price: 120, quantity: 8 }] }],
};

export const PRODUCT_DETAIL: ProductDetail = {
  ...PRODUCT,
  onSale: true,
  howToUse: '',
  faqs: [],
  diet: null,
  ingredients: '',
  allergens: '',
  shelfLifeDays: null,
  origin: '',
  searchTerms: '',
  hsn: '21069099',
  gstPercent: 5,
  reviews: [],
};

export const USER: User = {
  uid: 's4ctgb5dpzcudskxz24tsr6u',
  name: 'Meena',
  phone: '+919000000001',
  photo: '/avatar.svg',
  authMethod: 'phone',
  isAdmin: false,
};

export const ADDRESS = {
  name: 'Meena',
  phone: '9000000001',
  street: '12 North Car Street',
  district: 'Tirunelveli',
  state: 'Tamil Nadu',
  postalCode: '627006',
};

export const ITEM = {
  sku: SKU,
  productId: PRODUCT._id,
  name: 'Jangiri',
  weight: '250g',
  image: PICTURE.thumbnail,
  quantity: 2,
  price: 120,
  lineTotal: 240,
  discount: 0,
  netTotal: 240,
};

export const LINE = { ...ITEM, lineId: '1', quantityToSend: 2, refundableAmount: 240 };
export const ARRIVAL = { from: '2027-01-13', to: '2027-01-14' };

const { street, ...place } = {
  ...ADDRESS,
  phone: '+919000000001',
  email: '',
  city: 'Tirunelveli',
  zip: '627006',
};

export const ORDER: Order = {
  _id: 'te734lprgfjsju7t7k3m9q2a',
  orderNumber: '7K3M9Q2A',
  userId: { name: place.name, email: '', phone: place.phone },
  status: 'pending',
  paymentStatus: 'paid',
  channel: 'web',
  paymentMethod: 'upi',
  paymentProvider: 'test',
  paymentDetails: { upiId: 'meena@bank' },
  dispatchDate: '2027-01-12',
  arrival: ARRIVAL,
  canCancel: true,
  createdAt: TIME,
  ...place,
  address: street,
  shippingAddress: { ...place, street },
  items: [LINE],
  parcels: [],
  subtotal: 240,
  discountTotal: 0,
  deliveryFee: 20,
  total: 260,
  creditedAmount: 0,
  balanceDue: 0,
  amountToPay: 0,
  payments: [{ _id: 'q8v2hx5kd0mz7rw4bn6ycj1e', method: 'upi', amount: 260, createdAt: TIME }],
  paidAmount: 260,
  refundedAmount: 0,
  owedAmount: 0,
  refundableAmount: 260,
  refunds: [],
  invoiceNumber: 'INV/26-27/0001',
  invoices: [{ _id: 'h3n7wq1zc9xk5td2mv8rb4fa', number: 'INV/26-27/0001', total: 260, issuedAt: TIME }],
  creditNotes: [],
  history: [
    { at: TIME, by: 'shopper', event: 'placed', status: 'pending', paymentStatus: 'awaiting' },
    { at: TIME, by: 'system', event: 'paid', status: 'pending', paymentStatus: 'paid' },
  ],
};
