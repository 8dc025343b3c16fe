import { registerPersonalData } from '@porunai/accounts/service';
import { definePlugin } from '@porunai/kit/define-plugin';
import { eraseAccount, eraseContact, reviewsBy } from './personal-data';
import { followReviews } from './read-model';
import { requestingReviews } from './requests';
import { routes } from './routes';
import { migrations } from './tables';

export default definePlugin({
  name: 'reviews',
  migrations,
  routes,
  jobs: [requestingReviews],
  async start() {
    registerPersonalData({ name: 'reviews', read: reviewsBy, erase: eraseAccount, eraseContact });
    await followReviews();
  },
});
