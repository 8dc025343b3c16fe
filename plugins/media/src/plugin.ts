import { definePlugin } from '@porunai/kit/define-plugin';
import { guardUploads } from './upload-guard';

export default definePlugin({ name: 'media', start: guardUploads });
