import { serveSettings } from '@porunai/domain/settings';
import { changeJobs } from './changes';
import { definePlugin } from './define-plugin';
import { pruneRates } from './rates';
import { route } from './routes';
import { changeSettings, followSettings, settings } from './settings';
import { migrations } from './tables';

export default definePlugin({
  name: 'kit',
  migrations,
  jobs: [...changeJobs, pruneRates],
  start: followSettings,
  routes: [
    route('GET /api/settings', () => serveSettings(settings())),
    route('PUT /api/settings', async ({ input }) => {
      await changeSettings(input);
      return serveSettings(settings());
    }),
  ],
});
