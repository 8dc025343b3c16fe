// Loaded into a shop under test, so that the test can set its clock. The shop itself has no way in to it.
process.on('message', ({ clock }) => {
  require('@porunai/kit/clock').setClock(clock);
  process.send('clock set');
});
process.channel?.unref();
