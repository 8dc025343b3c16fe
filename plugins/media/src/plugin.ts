import { definePlugin } from '@porunai/kit/define-plugin';
import { guardUploads } from './intake';

export default definePlugin({ name: 'media', start: guardUploads });
