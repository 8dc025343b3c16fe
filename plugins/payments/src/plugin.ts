import { definePlugin } from '@porunai/kit/define-plugin';
import { migrations } from './migrations';

export default definePlugin({ name: 'payments', migrations });
