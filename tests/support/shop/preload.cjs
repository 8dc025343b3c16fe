// Loaded into a shop under test, so that the test can set its clock and settings, list its routes and run a slow job now.
// The shop itself has no way in to it.
const fs = require('node:fs/promises');

const { statfs } = fs;
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
const ANSWERS = {
  clock: (time) => require('@porunai/kit/clock').setClock(time),
  settings(variables) {
    const { environment, readEnvironment } = require('@porunai/kit/config/environment');
    if (Object.entries(variables).every(([name, value]) => process.env[name] === value)) return;
    Object.assign(environment(), readEnvironment(Object.assign(process.env, variables)));
    ANSWERS.emptyCache();
  },
  async jobs(prefix) {
    const jobs = require('@porunai/kit/define-plugin').allJobs();
    for (const job of jobs.filter(({ name }) => name.startsWith(prefix))) await job.run();
  },
  // No test can choose how much of a real disk is free.
  diskSpace(megabytes) {
    const sized = async (folder) => ({
      ...(await statfs(folder)),
      bsize: 1024 * 1024,
      blocks: 50_000,
      bavail: megabytes,
    });
    fs.statfs = megabytes === null ? statfs : sized;
  },
  stopJobs: () => require('@porunai/kit/jobs/scheduler').stopJobs(),
  startJobs: () =>
    require('@porunai/kit/define-plugin').allJobs().forEach(require('@porunai/kit/jobs/scheduler').startJob),
  auditBooks: () => require('@porunai/orders/service').auditBooks(),
  emptyCache() {
    require('@porunai/web/service').emptyCache();
    require('@porunai/kit/changes/cache-invalidation').markStale('all');
  },
  routes: () => ({
    shop: require('@porunai/kit/define-plugin')
      .allRoutes()
      .map(({ name }) => name),
    cms: globalThis.strapi.server
      .listRoutes()
      .flatMap(({ methods, path }) =>
        methods.filter((one) => METHODS.includes(one)).map((one) => `${one} ${path}`),
      ),
  }),
};

// For a job that would otherwise run before the test could set the clock.
if (process.env.CLOCK_AT_START) ANSWERS.clock(Date.parse(process.env.CLOCK_AT_START));

process.on('message', async ({ question, value }) => {
  try {
    process.send({ answer: await ANSWERS[question](value) });
  } catch (error) {
    process.send({ error: error.stack });
  }
});
// A test worker is ended without warning, and its shops must not outlive it.
process.on('disconnect', () => process.exit(1));
process.channel?.unref();
