import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';

export interface Bar {
  name: string;
  value: number;
  /** What it is compared with, drawn as a paler bar beside it. */
  before?: number;
}

/** Every so many bars has its name: the first of these that leaves the names room. */
const STEPS = [1, 2, 3, 7, 14, 28];
const NAME_WIDTH = 52;
const UNITS = [
  [1e7, ' Cr'],
  [1e5, ' L'],
  [1e3, 'k'],
] as const;

/** ₹2.5k or ₹1.2 L, to fit beside the bars on a phone. */
function shortRupees(rupees: number): string {
  if (rupees < 0) return `-${shortRupees(-rupees)}`;
  const [size, unit] = UNITS.find(([least]) => rupees >= least) ?? [1, ''];
  return `₹${Number((rupees / size).toFixed(2))}${unit}`;
}

/** Fills a frame with a bar for each amount of rupees, and gives the way to take them down. */
export function drawBars(
  frame: HTMLElement,
  bars: Bar[],
  onPoint: (place: number | null) => void,
): () => void {
  const look = getComputedStyle(frame);
  const colour = (token: string): string => look.getPropertyValue(token);
  const size = (): { width: number; height: number } => ({
    width: frame.clientWidth,
    height: frame.clientHeight,
  });
  const axis = { font: `12px ${look.fontFamily}`, stroke: colour('--ink-soft'), ticks: { show: false } };
  const places = bars.map((_, place) => place);
  const isCompared = bars.some(({ before }) => before !== undefined);
  const series = (fill: string, align: -1 | 0 | 1): uPlot.Series => ({
    paths: uPlot.paths.bars?.({ size: [align ? 0.4 : 0.7, 80], align, radius: 0.15 }),
    fill: colour(fill),
    width: 0,
    points: { show: false },
  });
  function namedPlaces(): number[] {
    const fitting = (bars.length * NAME_WIDTH) / (frame.clientWidth - NAME_WIDTH);
    const step = STEPS.find((one) => one >= fitting) ?? Math.ceil(fitting);
    return places.filter((place) => (bars.length - 1 - place) % step === 0);
  }

  const chart = new uPlot(
    {
      ...size(),
      padding: [10, 18, 0, 0],
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false } },
      hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)] },
      scales: {
        x: { time: false, range: [-0.6, bars.length - 0.4] },
        y: { range: (_, least, most) => [Math.min(0, least * 1.05), Math.max(1, most * 1.05)] },
      },
      series: [{}, series('--brand', isCompared ? 1 : 0), series('--accent-light', -1)],
      axes: [
        {
          ...axis,
          size: 26,
          grid: { show: false },
          splits: namedPlaces,
          values: (_, named) => named.map((place) => bars[place]?.name ?? ''),
        },
        {
          ...axis,
          size: 54,
          space: 36,
          grid: { stroke: colour('--line'), width: 1 },
          values: (_, steps) => steps.map(shortRupees),
        },
      ],
    },
    [places, bars.map(({ value }) => value), bars.map(({ before }) => before ?? null)],
    frame,
  );
  const resizing = new ResizeObserver(() => chart.setSize(size()));
  resizing.observe(frame);
  return () => {
    resizing.disconnect();
    chart.destroy();
  };
}
