import { CHANNELS } from '@jpeg-restart/core/internal';
import type {
  Address,
  ChannelKernel,
  DecodingKernels,
  Workspace,
} from '@jpeg-restart/dct/internal';
import type { Plan, Surface } from '../plan/plan.js';

/**
 * Makes one row of a surface's pixels from a row of each of its inputs. It is no closure, since V8
 * would discard the code that calls it whenever one is collected.
 */
export class Converter {
  /** The caller sets the first ones to the inputs. The rest are rows that steps compute. */
  readonly rows: Address[];
  private readonly kernels: DecodingKernels;
  private readonly width: number;
  private readonly isDeep: boolean;
  private readonly isBlueFirst: boolean;
  private readonly channelCount: number;
  /** Absent for 8-bit YCbCr to colour, which one kernel does whole. */
  private readonly recipe: Recipe | undefined;

  constructor(plan: Plan, surface: Surface, workspace: Workspace) {
    const { colorSpace, bitsPerSample } = plan.frame;
    const { kind } = surface;
    const isColor = kind.startsWith('rgb') || kind.startsWith('bgr');
    this.rows = surface.inputs.map(() => 0);
    this.kernels = workspace.kernels;
    this.width = surface.clip.width;
    this.isDeep = plan.bitsPerSample > 8;
    this.isBlueFirst = kind.startsWith('b');
    this.channelCount = CHANNELS[kind as 'rgb'] ?? 1;
    if (!isColor || colorSpace !== 'ycbcr' || bitsPerSample !== 8)
      this.recipe = createRecipe(plan, surface, workspace, this.rows);
  }

  convert(out: Address): void {
    const { kernels, rows, width, channelCount, recipe } = this;
    if (!recipe) {
      kernels.yccToPixels(rows[0], rows[1], rows[2], width, channelCount, this.isBlueFirst, out);
      return;
    }
    for (const step of recipe.steps) step();
    const [a, b = a, c = a, d = a] = recipe.channels;
    kernels.interleave(this.isDeep, rows[a], rows[b], rows[c], rows[d], width, channelCount, out);
  }
}

/** A place in a converter's `rows`. */
type Row = number;

interface Recipe {
  steps: (() => void)[];
  channels: Row[];
}

/** Composes the conversion from one kernel call for each channel and step, and adds their rows to `rows`. */
function createRecipe(
  plan: Plan,
  { kind, clip, inputs }: Surface,
  workspace: Workspace,
  rows: Address[],
): Recipe {
  const { kernels } = workspace;
  const { colorSpace, bitsPerSample } = plan.frame;
  const { width } = clip;
  const deep = bitsPerSample > 8;
  const max = 2 ** bitsPerSample - 1;
  const steps: Recipe['steps'] = [];

  const computed = (step: (out: Address) => void): Row => {
    const out = workspace.allocate(2 * width);
    steps.push(() => step(out));
    return rows.push(out) - 1;
  };
  const constant = (value: number): Row => {
    const out = workspace.allocate(2 * width);
    const Samples = plan.bitsPerSample > 8 ? Uint16Array : Uint8Array;
    new Samples(workspace.buffer(), out, width).fill(value);
    return rows.push(out) - 1;
  };
  const mixed = (kernel: ChannelKernel, [a, b, c]: Row[], channel: number): Row =>
    computed((out) => kernel(deep, rows[a], rows[b], rows[c], width, max, channel, out));
  const inverted = (row: Row): Row =>
    computed((out) => kernels.invert(deep, rows[row], width, max, out));
  const darkened = (ink: Row, black: Row): Row =>
    computed((out) => kernels.darken(deep, rows[ink], rows[black], width, max, out));
  const atDepth = (row: Row): Row =>
    plan.bitsPerSample === bitsPerSample
      ? row
      : computed((out) => kernels.toEightBits(deep, rows[row], width, max, out));

  const stored: Row[] = inputs.map((_, place) => place);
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
  return { steps, channels };
}
