import type { Subject } from '../contract';

const SAVING =
  'These calls change what the CMS changes, under the same rules. In a `PUT`, a field that is left out stays as ' +
  'it is, and an empty one is cleared. A refused save changes nothing. The lengths beside the fields are outer ' +
  'limits: the CMS’s rules may set a lower one, which the refusal then names.';
const TAMIL =
  'A field that ends in `Ta` is the Tamil of its sibling. A row of a list that is sent with its English ' +
  'unchanged, and no word of its Tamil, keeps the Tamil that it had.';

/** Each page of the reference: its title, and then its paragraphs. The first also stands in the index. */
export const SUBJECTS: Record<Subject, [title: string, ...paragraphs: string[]]> = {
  'sign-in': [
    'Signing in',
    'Get a token with a password, a phone code or Firebase, and set up two-step sign-in.',
    'The shop has no API keys. A program signs in with `POST /api/login`, best as a member of staff with only ' +
      'the role that it needs. `GET /api/shop` says which ways to sign in are offered.',
  ],
  accounts: ['Accounts', 'A shopper’s own profile, addresses and data, and the admin’s list of users.'],
  products: [
    'Products and search',
    'Read, search and edit products, categories and districts.',
    SAVING,
    TAMIL,
    'Anyone can fetch the feeds `GET /feeds/google.xml` and `GET /feeds/meta.csv`. Each has one entry for each pack.',
  ],
  stock: ['Stock and batches', 'Count and change stock, and follow, sell off or recall a batch.'],
  import: ['Import and export', 'Bring the catalogue in from a spreadsheet, or take it out as one.'],
  offers: [
    'Coupons and deals',
    'Codes that a shopper types, and lower prices for a time.',
    SAVING,
    'A time with no zone is India’s. A bare date is the start of that day for `startDate`, and its end for `endDate`.',
  ],
  content: [
    'Brand and pages',
    'The home page, the brand, pages, collections, About Us and testimonials.',
    SAVING,
    TAMIL,
    'Menus, announcements, banners, FAQs, policy pages and the home page’s sections are edited only in the CMS. ' +
      'Only there can you meet 409 `STALE_FORM`, when someone else has saved since the form was opened, and 409 ' +
      '`FIXED_PAGE`, for adding or deleting a policy page.',
  ],
  redirects: ['Redirects', 'Send the addresses of an earlier site on to the right pages.'],
  cart: [
    'Cart and wishlist',
    'The lists of whoever is signed in.',
    'A cart holds no stock. What has left the shop stays in its list, with `onSale: false`, until it is removed.',
  ],
  orders: [
    'Quotes and orders',
    'Price a cart, place an order, find orders and set their status.',
    'An order that a guest placed or staff entered has a private `link`: `/order/TOKEN`. Sent as the bearer ' +
      'token, `TOKEN` opens that one order to the calls that say so. It is signed with `DATA_DIR/secrets/cms-tokens`.',
    'The link ends 90 days after the order is delivered or cancelled. It does not end while a balance, a refund, ' +
      'a bank reference or a parcel is still to be settled, nor within a day of its last `POST /api/orders/{id}/pay`.',
  ],
  'manual-orders': [
    'Entering and changing orders',
    'Orders that come by phone or WhatsApp, and corrections to any order.',
    'Sending `dueDate` or `despiteLimits` needs the permission `orders.manage`.',
  ],
  counter: ['The counter', 'Sell in the shop, and count the day’s cash.'],
  payments: [
    'Payments and refunds',
    'Pay, record money that has come, and give money back.',
    '`POST /api/orders` answers with `payment`, which says how to pay. To find orders with a reference to check, ' +
      'or with money owed back, use `toDo` in `GET /api/orders`.',
  ],
  'money-to-check': [
    'Money to check',
    'Sums that the shop can’t settle by itself, and the cash that couriers collect.',
  ],
  invoices: [
    'Invoices and reports',
    'Invoices, credit notes, the accountant’s files and sales reports.',
    'The accountant’s files are sent as they are made, so a failure on the way breaks the connection.',
  ],
  packing: [
    'Packing',
    'Prepare, print and ship many orders at once, and check packs at the packing table.',
    'A call names its orders by their ids, never by a filter. So it can’t reach an order that came after you looked.',
  ],
  parcels: [
    'Parcels and recipients',
    'Ship an order in parts, settle a parcel that did not arrive, and manage an order for many people.',
    'An order for many recipients has a parcel for each of them from the start, and a line for each one’s pack. ' +
      'To ship or refund one person’s packs, name their `lineId`.',
  ],
  couriers: [
    'Couriers',
    'Book parcels with Shiprocket, and follow them.',
    'It needs `SHIPROCKET_EMAIL`, `SHIPROCKET_PASSWORD` and `SHIPROCKET_PICKUP`. `SHIPROCKET_API_URL` can ' +
      'replace the base address, with its `/v1/external`.',
    'The adapter has met only a stand-in for Shiprocket. These points are assumed:',
    [
      '- The manifest is `/manifests/generate` with `shipment_id`, and then `/manifests/print` with `order_ids`, which gives `manifest_url`.',
      '- The courier collects `sub_total`. So that is the whole cash to collect, and `shipping_charges` is 0.',
      '- Asking twice for a tracking number gives the same one: in the answer, in its refusal, or from `/orders/show/{id}`. If not, that order is cancelled and booked with a suffix.',
      '- Asking twice for a pickup is refused with the word “already”.',
      '- `/orders/cancel` also cancels a shipment that has its number. With status 200, only its words say whether it did.',
      '- `/courier/track/awbs` answers by tracking number. Its times, and the webhook’s, are India’s. Statuses 22 and 38 mean in transit.',
      '- A failed attempt whose last scan has the word “refused” was refused at the door.',
    ].join('\n'),
  ],
  customers: ['Customers', 'Everyone who has bought or was imported, with or without an account.'],
  reviews: ['Reviews and stock alerts', 'What buyers say of a product, and who waits for a sold-out pack.'],
  messages: [
    'Messages',
    'The contact form, WhatsApp, and the delivery reports of SMS.',
    'WhatsApp needs `WHATSAPP_TOKEN` and `WHATSAPP_PHONE_ID`. `WHATSAPP_API_URL` can replace Meta’s address.',
  ],
  settings: ['Settings', 'Every setting of the shop with its default, and the health check.'],
  panel: ['The panel', 'What waits to be done, alerts, undelivered messages and the opening checklist.'],
  staff: [
    'Staff',
    'Add people with a role: `manager`, `packer`, `counter` or `accountant`.',
    'Each call for staff names its permission and the roles that have it. The admin has every permission.',
    'Without `orders.readAmounts`, an order is served as an `OrderOutline`, and its PDFs give 404. What staff ' +
      'have bought themselves they get whole.',
  ],
};
