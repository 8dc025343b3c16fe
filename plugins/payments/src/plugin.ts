import { definePlugin } from '@porunai/kit/define-plugin';
import { migrations } from './tables';

export default definePlugin({ name: 'payments', migrations });
