import path from 'node:path';
import { environment } from '@porunai/kit/config/environment';
import { STRAPI_LOG_FORMAT } from '@porunai/kit/logging/log';

const { host, port, dataDir } = environment();

export default {
  host,
  port,
  // Strapi's admin API is fixed at /admin, which is the panel's. The dispatcher strips this prefix again.
  url: '/cms',
  dirs: { public: path.join(dataDir, 'public') },
  transfer: { remote: { enabled: false } },
  logger: {
    config: { level: 'warn', format: STRAPI_LOG_FORMAT },
    updates: { enabled: false },
    startup: { enabled: false },
  },
};
