import { constants, PerformanceObserver, type NodeGCPerformanceDetail } from 'node:perf_hooks';
import v8 from 'node:v8';

// On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects.
// What is set here is the pace and no ceiling, so a large import still gets what it needs.

/** Nearly all that a start makes is kept, so collecting often would only slow it. */
const STARTING_PERCENT = 60;
const LEAST_PERCENT = 15;
/** Below this there is room to spare, and collecting often would only slow checkouts. */
const ROOMY_HEAP = 220e6;

function letHeapGrowBy(percent: number): void {
  v8.setFlagsFromString(`--heap-growing-percent=${Math.round(percent)}`);
}

export function paceHeapForStart(): void {
  letHeapGrowBy(STARTING_PERCENT);
}

/** From now on, each full collection sets the pace by what it left. */
export function paceHeapForServing(): void {
  const pace = (): void =>
    letHeapGrowBy(Math.max(LEAST_PERCENT, 100 * (ROOMY_HEAP / v8.getHeapStatistics().used_heap_size - 1)));
  pace();
  new PerformanceObserver((list) => {
    const collections = list.getEntries() as unknown as { detail: NodeGCPerformanceDetail }[];
    if (collections.some(({ detail }) => detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR)) pace();
  }).observe({ type: 'gc' });
}

/** Node keeps the source map of every file that it loads. Strapi's would take 15 MB, to give only its own lines' numbers. */
export async function withoutSourceMaps<Result>(load: () => Result | Promise<Result>): Promise<Result> {
  process.setSourceMapsEnabled(false);
  try {
    return await load();
  } finally {
    process.setSourceMapsEnabled(true);
  }
}
