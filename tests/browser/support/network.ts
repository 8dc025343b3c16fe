/** Keeps the answers to some requests back, and gives the way to let them go or to fail them. */
export async function holdBack(page, pattern) {
  let release;
  const verdict = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => route[await verdict]());
  return release;
}

/** Fails some calls until Retry is tapped. A page also tries again by itself, which would take the button away first. */
export async function failUntilRetry(page, pattern) {
  const listen = () =>
    document.addEventListener('click', ({ target }) => (window.lastTap = target.textContent), true);
  await page.addInitScript(listen);
  await page.evaluate(listen);
  let hasRetried = false;
  await page.route(pattern, async (route) => {
    hasRetried ||= (await page.evaluate(() => window.lastTap).catch(() => '')) === 'Retry';
    await (hasRetried ? route.continue() : route.abort());
  });
}
