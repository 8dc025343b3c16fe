import { definePlugin } from '@porunai/kit/define-plugin';
import { route } from '@porunai/kit/http/routes';
import { nextInvoiceNumber } from './numbering';
import { migrations } from './migrations';

export default definePlugin({
  name: 'invoices',
  migrations,
  routes: [route('GET /api/invoices/next', nextInvoiceNumber)],
});
