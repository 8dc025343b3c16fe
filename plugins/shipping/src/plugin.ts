import { definePlugin } from '@porunai/kit/define-plugin';
import { bookingJobs } from './booking-queue';
import { routes } from './routes';
import { migrations } from './tables';
import { trackingJob } from './tracking';

export default definePlugin({ name: 'shipping', migrations, routes, jobs: [...bookingJobs, trackingJob] });
