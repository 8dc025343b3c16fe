// Each part gives its rows of the table: `{what, aim, measured, isMet}`.
import { figure } from '../engine/report.js';
import { measure } from '../engine/rounds.js';
import { WORKLOADS } from '../engine/workloads.js';
import { megabytesOf } from '../heavy/memory.js';
import { timesOfEdits } from './edits.js';
import { fetchWholeLists, flood } from './flood.js';
import { hasGrown, sizesOf } from './sizes.js';

const AIMS = { editMs: 200, megabytes: 500, shareOfRate: 0.8, recordKilobytes: 100 };

const inOrder = (numbers) => numbers.toSorted((a, b) => a - b);
const medianOf = (numbers) => inOrder(numbers)[numbers.length >> 1];

export async function sizes(small, large) {
  const before = await sizesOf(small);
  const all = (await sizesOf(large)).map((size, at) => ({ ...size, was: before[at].bytes }));
  const mostOf = (list, by) => list.toSorted((a, b) => by(b) - by(a))[0];
  const rows = Object.entries({
    page: 'pages with their data',
    call: 'calls that pages and the CMS make',
  }).map(([kind, name]) => {
    const own = all.filter((size) => size.kind === kind);
    const { path, was, bytes } = mostOf(own, (size) => (size.bytes - size.was) / (size.was + 4000));
    return {
      what: `Bytes of ${own.length} ${name}`,
      aim: 'No growth',
      measured: `Most: \`${path}\`, ${figure(was)} to ${figure(bytes)}`,
      isMet: !own.some((size) => hasGrown(size.was, size.bytes)),
    };
  });
  // The small shop has no orders, so its lists of them are empty, and can't be compared.
  const records = all.filter(({ kind }) => kind === 'record');
  const { path, bytes } = mostOf(records, (size) => size.bytes);
  return rows.concat({
    what: `Bytes of ${records.length} calls of the panel and the account`,
    aim: `Under ${AIMS.recordKilobytes} kB`,
    measured: `Most: \`${path}\`, ${figure(bytes)}`,
    isMet: bytes < AIMS.recordKilobytes * 1000,
  });
}

export async function rates(small, large, setting) {
  const rows = [];
  for (const { title, start, warmUpSeconds } of [WORKLOADS.listing, WORKLOADS.mixed, WORKLOADS.checkout]) {
    const { small: was, large: now } = await measure(
      { start: (shop) => start(shop, shop.products), warmUpSeconds },
      [small, large],
      setting,
    );
    const cpu = [was, now].map(({ shopMs, databaseMs }) => figure(shopMs + databaseMs));
    rows.push({
      what: title,
      aim: `${AIMS.shareOfRate * 100}% of the rate`,
      measured: `${Math.round((100 * now.rate) / was.rate)}%: ${figure(was.rate)} to ${figure(now.rate)} a second; ${cpu.join(' to ')} ms of CPU`,
      isMet: now.rate >= was.rate * AIMS.shareOfRate,
    });
  }
  return rows;
}

export async function edits(shop) {
  const times = await timesOfEdits(shop, shop.products);
  return Object.entries({
    'A product edit shows, from the save’s answer': times.map(({ saved, shown }) => shown - saved),
    'The same, from the click on Save': times.map(({ shown }) => shown),
  }).map(([what, spans]) => ({
    what,
    aim: `Within ${AIMS.editMs} ms`,
    measured: `${figure(medianOf(spans))} ms, slowest ${figure(Math.max(...spans))}`,
    isMet: Math.max(...spans) < AIMS.editMs,
  }));
}

export async function memory(shop, isEven) {
  const tenths = [];
  await flood(shop, shop.products, {
    isEven,
    atEachTenth: () => tenths.push(megabytesOf(shop.pid, 'VmRSS')),
  });
  await fetchWholeLists(shop, shop.products);
  const most = megabytesOf(shop.pid, 'VmHWM');
  return Object.entries({
    'Memory at each tenth of a million query strings': tenths,
    'Memory at its highest, over the whole run': [most],
  }).map(([what, figures]) => ({
    what,
    aim: `Under ${AIMS.megabytes} MB`,
    measured: `${figures.join(', ')} MB`,
    isMet: Math.max(...figures) < AIMS.megabytes,
  }));
}
