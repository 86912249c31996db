import { CHANNELS } from '@jpeg-restart/core';
import type { Address, ChannelKernel, Workspace } from '@jpeg-restart/dct';
import type { Plan, Surface } from '../plan/plan.js';

/** Makes one row of a surface's pixels from a row of each of its inputs. */
export type Converter = (rows: Address[], out: Address) => void;

export function createConverter(plan: Plan, surface: Surface, workspace: Workspace): Converter {
  const { colorSpace, bitsPerSample } = plan.frame;
  const { kind, clip } = surface;
  const isColor = kind.startsWith('rgb') || kind.startsWith('bgr');
  if (!isColor || colorSpace !== 'ycbcr' || bitsPerSample !== 8) {
    return createGeneralConverter(plan, surface, workspace);
  }
  const { yccToPixels } = workspace.kernels;
  const blueFirst = kind.startsWith('b');
  const channels = CHANNELS[kind as 'rgb'];
  return (rows, out) =>
    yccToPixels(rows[0], rows[1], rows[2], clip.width, channels, blueFirst, out);
}

/** A row that is known only while converting: one of the inputs, or one that a step computes. */
type Row = (rows: Address[]) => Address;

/** Composes the conversion from one kernel call for each channel and step. */
function createGeneralConverter(
  plan: Plan,
  { kind, clip, inputs }: Surface,
  workspace: Workspace,
): Converter {
  const { kernels } = workspace;
  const { colorSpace, bitsPerSample } = plan.frame;
  const { width } = clip;
  const deep = bitsPerSample > 8;
  const deepOutput = plan.bitsPerSample > 8;
  const max = 2 ** bitsPerSample - 1;
  const steps: Converter[] = [];

  const computed = (step: Converter): Row => {
    const out = workspace.allocate(2 * width);
    steps.push((rows) => step(rows, out));
    return () => out;
  };
  const constant = (value: number): Row => {
    const out = workspace.allocate(2 * width);
    new (deepOutput ? Uint16Array : Uint8Array)(workspace.buffer(), out, width).fill(value);
    return () => out;
  };
  const mixed = (kernel: ChannelKernel, [a, b, c]: Row[], channel: number): Row =>
    computed((rows, out) => kernel(deep, a(rows), b(rows), c(rows), width, max, channel, out));
  const inverted = (row: Row): Row =>
    computed((rows, out) => kernels.invert(deep, row(rows), width, max, out));
  const darkened = (ink: Row, black: Row): Row =>
    computed((rows, out) => kernels.darken(deep, ink(rows), black(rows), width, max, out));
  const atDepth = (row: Row): Row =>
    plan.bitsPerSample === bitsPerSample
      ? row
      : computed((rows, out) => kernels.toEightBits(deep, row(rows), width, max, out));

  const stored: Row[] = inputs.map((_, place) => (rows) => rows[place]);
  const fromYcc = (): Row[] =>
    [0, 1, 2].map((channel) => mixed(kernels.yccToChannel, stored, channel));
  // Adobe stores CMYK inverted, and YCCK as the YCbCr of the inks themselves.
  const rgb = (): Row[] => {
    if (colorSpace === 'gray') return [stored[0], stored[0], stored[0]];
    if (colorSpace === 'rgb') return stored.slice(0, 3);
    if (colorSpace === 'ycbcr') return fromYcc();
    const inks = colorSpace === 'ycck' ? fromYcc().map(inverted) : stored.slice(0, 3);
    return inks.map((ink) => darkened(ink, stored[3]));
  };
  const channels = ((): Row[] => {
    const channel = ['gray', 'cb', 'cr'].indexOf(kind);
    if (stored.length === 0) return [constant(2 ** (plan.bitsPerSample - 1))];
    if (channel >= 0)
      return [
        atDepth(stored.length === 1 ? stored[0] : mixed(kernels.rgbToChannel, rgb(), channel)),
      ];
    if (kind === 'cmyk') {
      const inks = colorSpace === 'ycck' ? fromYcc() : stored.slice(0, 3).map(inverted);
      return [...inks, inverted(stored[3])].map(atDepth);
    }
    const colors = rgb().map(atDepth);
    if (kind.startsWith('b')) colors.reverse();
    if (!kind.endsWith('a')) return colors;
    const alpha = colorSpace === 'gray' ? stored[1] : colorSpace === 'rgb' ? stored[3] : undefined;
    return [...colors, alpha ? atDepth(alpha) : constant(2 ** plan.bitsPerSample - 1)];
  })();

  const [a, b = a, c = a, d = a] = channels;
  return (rows, out) => {
    for (const step of steps) step(rows, out);
    kernels.interleave(deepOutput, a(rows), b(rows), c(rows), d(rows), width, channels.length, out);
  };
}
