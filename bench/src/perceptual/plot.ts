import { init } from 'echarts';

/** Each encoder's points, from small files to large. */
export type Curves = Record<
  string,
  { bitsPerPixel: number; butteraugli: number; ssimulacra: number }[]
>;

const PANELS = [
  { metric: 'butteraugli', name: 'Butteraugli 3-norm (lower is better)', left: 55 },
  { metric: 'ssimulacra', name: 'SSIMULACRA 2 (higher is better)', left: 505 },
] as const;

/** An SVG of size against quality. */
export function plotCurves(curves: Curves): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 900, height: 420 });
  const axis = { type: 'value', scale: true, nameLocation: 'middle', nameGap: 30 };
  chart.setOption({
    animation: false,
    backgroundColor: 'white',
    color: ['#6b7280', '#d97706', '#2563eb'],
    legend: { top: 10, itemGap: 30 },
    grid: PANELS.map(({ left }) => ({ left, width: 375, top: 50, bottom: 55 })),
    xAxis: PANELS.map(({ name }, gridIndex) => ({ ...axis, name, gridIndex })),
    yAxis: PANELS.map((_, gridIndex) => ({ ...axis, name: 'bits a pixel', gridIndex })),
    series: PANELS.flatMap(({ metric }, panel) =>
      Object.entries(curves).map(([name, points]) => ({
        type: 'line',
        name,
        xAxisIndex: panel,
        yAxisIndex: panel,
        data: points.map((point) => [point[metric], point.bitsPerPixel]),
      })),
    ),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
