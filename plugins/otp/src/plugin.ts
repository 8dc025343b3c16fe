import { definePlugin } from '@porunai/kit/define-plugin';
import { pruneCodes } from './codes';
import { routes } from './routes';
import { migrations } from './tables';

export default definePlugin({ name: 'otp', migrations, routes, jobs: [pruneCodes] });
