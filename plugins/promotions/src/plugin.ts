import { definePlugin } from '@porunai/kit/define-plugin';

export default definePlugin({ name: 'promotions' });
