// The results as Markdown, for docs/operate/performance.md.

/** Above this share of its one core, the driver and not the server may have set the rate. */
const DRIVER_LIMIT = 0.9;

export function figure(value) {
  if (!Number.isFinite(value)) return '';
  const digits =
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: value < 1 ? 2 : 3 };
  return value.toLocaleString('en', digits);
}

export function table(rows) {
  const widths = rows[0].map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const line = (row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`;
  return [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)].map(line).join('\n');
}

function verdictsOf({ workload: { title, times, p99 }, byShop: { Porunai: ours, ...rivals } }) {
  const verdicts = Object.entries(rivals)
    .filter(([name]) => times[name])
    .map(([name, { rate }]) => ({
      aim: `${figure(times[name])} × ${name}`,
      reached: `${figure(ours.rate / rate)} ×`,
      isMet: ours.rate / rate >= times[name],
    }));
  if (p99) {
    const orders = `${figure(ours.orderRate)} orders a second, which took ${figure(ours.orderMedian)} ms`;
    verdicts.push({
      aim: `p99 under ${p99} ms`,
      reached: `${figure(ours.p99)} ms, at ${orders}`,
      isMet: ours.p99 < p99,
    });
  }
  return verdicts.map((verdict) => ({ title, ...verdict }));
}

/** `results` are `{workload, byShop}`. Gives the text, and whether every aim that was measured is met. */
export function reportOf(results) {
  const measured = results.flatMap(({ workload, byShop }) =>
    Object.entries(byShop).map(([name, figures], at) => ({ ...figures, name, at, title: workload.title })),
  );
  const verdicts = results.flatMap(verdictsOf);
  const doubts = measured
    .filter(({ driverBusy }) => driverBusy > DRIVER_LIMIT)
    .map(({ name, title }) => `The driver may have held ${name} back: ${title}.`);
  const aims = table([
    ['Work', 'Aim', 'Reached', 'Met'],
    ...verdicts.map(({ title, aim, reached, isMet }) => [title, aim, reached, isMet ? 'Yes' : 'No']),
  ]);
  const details = table([
    [
      'Work',
      'Server',
      'Per second (range)',
      'Median ms',
      'p99 ms',
      'kB',
      'CPU ms: server',
      'database',
      'Driver busy',
    ],
    ...measured.map((one) => [
      one.at === 0 ? one.title : '',
      one.name,
      `${figure(one.rate)} (${figure(one.least)}-${figure(one.most)})`,
      ...[one.median, one.p99, one.kilobytes, one.shopMs].map(figure),
      one.databaseMs < 0.01 ? '0' : figure(one.databaseMs),
      `${Math.round(one.driverBusy * 100)}%`,
    ]),
  ]);
  return {
    text: [...(verdicts.length > 0 ? [aims] : []), details, ...doubts].join('\n\n'),
    holds: doubts.length === 0 && verdicts.every(({ isMet }) => isMet),
  };
}
