import { definePlugin } from '@porunai/kit/define-plugin';
import { routes } from './routes';
import { migrations } from './tables';

export default definePlugin({ name: 'messages', migrations, routes });
