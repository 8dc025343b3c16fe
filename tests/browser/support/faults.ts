/** What a page must never do: throw, fail to hydrate, break its content security policy, or call another site. */
export function watchForFaults(page, ...origins) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      faults.push(message.text());
  });
  page.on('request', (request) => {
    if (/^https?:/.test(request.url()) && !origins.some((origin) => request.url().startsWith(origin)))
      faults.push(`Asked for ${request.url()}`);
  });
  return faults;
}
