import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';

const WEEK = 7;
const UNITS = [
  [1e7, ' Cr'],
  [1e5, ' L'],
  [1e3, 'k'],
] as const;

/** ₹2.5k or ₹1.2 L, to fit beside the bars on a phone. */
function shortRupees(rupees: number): string {
  const [size, unit] = UNITS.find(([least]) => rupees >= least) ?? [1, ''];
  return `₹${Number((rupees / size).toFixed(2))}${unit}`;
}

/** Fills a frame with a bar for each day's rupees, and gives the way to take them down. */
export function drawBars(
  frame: HTMLElement,
  bars: { name: string; value: number }[],
  onPoint: (place: number | null) => void,
): () => void {
  const look = getComputedStyle(frame);
  const colour = (token: string): string => look.getPropertyValue(token);
  const size = (): { width: number; height: number } => ({
    width: frame.clientWidth,
    height: frame.clientHeight,
  });
  const axis = { font: `12px ${look.fontFamily}`, stroke: colour('--jaggery-soft'), ticks: { show: false } };
  const places = bars.map((_, place) => place);

  const chart = new uPlot(
    {
      ...size(),
      padding: [10, 18, 0, 0],
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false } },
      hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)] },
      scales: {
        x: { time: false, range: [-0.6, bars.length - 0.4] },
        y: { range: (_, __, most) => [0, most * 1.05] },
      },
      series: [
        {},
        {
          paths: uPlot.paths.bars?.({ size: [0.7], radius: 0.15 }),
          fill: colour('--halwa'),
          width: 0,
          points: { show: false },
        },
      ],
      axes: [
        {
          ...axis,
          size: 26,
          grid: { show: false },
          splits: () => places.filter((place) => (bars.length - 1 - place) % WEEK === 0),
          values: (_, named) => named.map((place) => bars[place]?.name ?? ''),
        },
        {
          ...axis,
          size: 48,
          space: 36,
          grid: { stroke: colour('--line'), width: 1 },
          values: (_, steps) => steps.map(shortRupees),
        },
      ],
    },
    [places, bars.map(({ value }) => value)],
    frame,
  );
  const resizing = new ResizeObserver(() => chart.setSize(size()));
  resizing.observe(frame);
  return () => {
    resizing.disconnect();
    chart.destroy();
  };
}
