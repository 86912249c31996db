import {
  intersect,
  type Region,
  type Size,
  type Stats,
  type Warning,
} from '@jpeg-restart/core/internal';
import type { Engine, Level, Picture } from '../pictures/picture.js';
import { colorSpaceOf } from '../pictures/profile.js';

/** Pixels for a part of the picture. */
export interface Layer {
  canvas: OffscreenCanvas;
  /** In the picture's own pixels. */
  area: Region;
  shrink: number;
  /** How much of its height has pixels, from 0 to 1. */
  filled: number;
}

/** How a layer was made. */
export interface Report {
  what: string;
  stats: Stats;
  milliseconds: number;
  firstMilliseconds?: number;
  loss?: Warning;
}

/** A band has at most this many pixels, unless its level cannot be cut so finely. */
const BAND_PIXELS = 4e6;
/** Or stands for this many of the picture, which is what a scaled JPEG's time depends on. */
const BAND_WORK_PIXELS = 16e6;
const SAMPLED_ROWS = 32;

/** Reads a part of a picture, band by band, into a layer of about `shrink`. */
export class Painting {
  readonly layer: Layer;
  private readonly level: Level;
  /** In the level's pixels. */
  private readonly region: Region;
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly stats: Stats = { backend: 'cpu', threads: 1, stages: {} };

  constructor(picture: Picture, engine: Engine, area: Region, shrink: number) {
    const levels = picture.levels(engine);
    const level = levels.findLast((each) => each.shrink <= 1.05 * shrink) ?? levels[0];
    // Whole pixels of the level make one of the layer, so that no band leaves a seam.
    const step = Math.max(1, Math.floor(shrink / level.shrink + 0.05));
    const snap = (value: number, round: Math['floor']): number =>
      step * round(value / level.shrink / step);
    const [x, y] = [snap(area.x, Math.floor), snap(area.y, Math.floor)];
    const [right, bottom] = [
      snap(area.x + area.width, Math.ceil),
      snap(area.y + area.height, Math.ceil),
    ];
    const region =
      intersect({ x, y, width: right - x, height: bottom - y }, whole(level)) ?? whole(level);
    const canvas = new OffscreenCanvas(
      Math.ceil(region.width / step),
      Math.ceil(region.height / step),
    );
    const [scaleX, scaleY] = [picture.width / level.width, picture.height / level.height];
    this.level = level;
    this.region = region;
    this.layer = {
      canvas,
      area: {
        x: region.x * scaleX,
        y: region.y * scaleY,
        width: region.width * scaleX,
        height: region.height * scaleY,
      },
      shrink,
      filled: 0,
    };
    this.context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  }

  /** With `sketches`, a large image first gets a few of its rows, stretched over the whole. */
  async run(signal: AbortSignal, sketches: boolean, onProgress: () => void): Promise<Report> {
    const { level, region, layer } = this;
    const start = performance.now();
    if (sketches && level.canSample) {
      await this.sketch(signal);
      onProgress();
    }
    const step = Math.round(region.height / layer.canvas.height);
    const wanted =
      Math.min(BAND_PIXELS, Math.max(1e6, BAND_WORK_PIXELS / level.shrink ** 2)) / region.width;
    const rows = Math.ceil(wanted / level.rowStep) * level.rowStep || Infinity;
    const bandRows = Math.ceil(rows / step) * step;
    let loss: Warning | undefined;
    for (let y = region.y, end = y + region.height; y < end;) {
      const next = Math.min(
        end,
        bandRows < Infinity ? (Math.floor(y / bandRows) + 1) * bandRows : end,
      );
      const band = { ...region, y, height: next - y };
      const { data, icc, warnings } = await level.read({
        region: band,
        signal,
        onStats: (stats) => this.count(stats),
      });
      loss ??= warnings.find(({ code }) => code === 'pixels-lost');
      const pixels = new ImageData(data, band.width, band.height, {
        colorSpace: colorSpaceOf(icc),
      });
      await this.draw(pixels, y - region.y, band.height);
      signal.throwIfAborted();
      layer.filled = (next - region.y) / region.height;
      onProgress();
      y = next;
    }
    const scale = level.shrink > 1 ? ` at 1/${Math.round(level.shrink)}` : '';
    return {
      what: `${region.width} × ${region.height}${scale}`,
      stats: this.stats,
      milliseconds: performance.now() - start,
      loss,
    };
  }

  private async sketch(signal: AbortSignal): Promise<void> {
    const { level, region } = this;
    const rows = new ImageData(region.width, SAMPLED_ROWS);
    for (let i = 0; i < SAMPLED_ROWS; i++) {
      const y = region.y + Math.floor(((i + 0.5) * region.height) / SAMPLED_ROWS);
      const row = await level.read({
        region: { ...region, y, height: 1 },
        signal,
        onStats: (stats) => this.count(stats),
      });
      rows.data.set(row.data, i * row.data.length);
    }
    await this.draw(rows, 0, region.height);
  }

  /** Puts pixels over some rows of the region. */
  private async draw(pixels: ImageData, top: number, rows: number): Promise<void> {
    const { context, layer, region } = this;
    const { width, height } = layer.canvas;
    const [y, bottom] = [top, top + rows].map((row) => Math.round((row * height) / region.height));
    if (pixels.width === width && pixels.height === bottom - y)
      return context.putImageData(pixels, 0, y);
    if (bottom === y) return;
    const isSketch = pixels.height < rows;
    const resizing = {
      resizeWidth: width,
      resizeHeight: bottom - y,
      resizeQuality: 'medium',
    } as const;
    const bitmap = await createImageBitmap(pixels, isSketch ? {} : resizing);
    context.drawImage(bitmap, 0, y, width, bottom - y);
    bitmap.close();
  }

  private count({ backend, threads, entryPoints, stages }: Stats): void {
    const { stats } = this;
    Object.assign(stats, { backend, entryPoints, threads: Math.max(stats.threads, threads) });
    for (const [stage, time] of Object.entries(stages))
      stats.stages[stage] = (stats.stages[stage] ?? 0) + time;
  }
}

export function whole({ width, height }: Size): Region {
  return { x: 0, y: 0, width, height };
}
