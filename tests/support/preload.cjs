// Loaded into a shop under test, so that the test can set its clock and list its routes. The shop itself has no way in to it.
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
const ANSWERS = {
  clock: (time) => require('@porunai/kit/clock').setClock(time),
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

process.on('message', ({ question, value }) => process.send({ answer: ANSWERS[question](value) }));
process.channel?.unref();
