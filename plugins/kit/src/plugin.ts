import { serveSettings } from '@porunai/domain/settings/settings';
import { alertJobs, dismissAlert } from './alerts';
import { changeJobs } from './changes/change-log';
import { definePlugin } from './define-plugin';
import { diskCheck, watchFailedWrites } from './disk/disk-check';
import { followLetterhead } from './documents/letterhead';
import { pruneRateLimits } from './http/rate-limits';
import { route } from './http/routes';
import { changeSettings, followSettings, settings } from './config/settings';
import { confirmRestore, followRestores } from './restores';
import { migrations } from './tables';

export default definePlugin({
  name: 'kit',
  migrations,
  jobs: [...changeJobs, ...alertJobs, pruneRateLimits, diskCheck],
  async start() {
    watchFailedWrites();
    await followSettings();
    await followLetterhead();
    await followRestores();
  },
  routes: [
    route('GET /api/settings', () => serveSettings(settings())),
    route('PUT /api/settings', async ({ input }) => {
      await changeSettings(input);
      return serveSettings(settings());
    }),
    route('POST /api/admin/alerts/dismiss', async ({ input }) => {
      await dismissAlert(input.code);
      return { success: true } as const;
    }),
    route('POST /api/admin/restore/confirm', async () => {
      await confirmRestore();
      return { success: true } as const;
    }),
  ],
});
