import type { Region } from '@jpeg-restart/core/internal';
import type { Engine, Picture } from '../pictures/picture.js';
import { followGestures } from './gestures.js';
import { drawSegments } from './overlay.js';
import { type Layer, Painting, type Report, whole } from './painting.js';
import { View } from './view.js';

/** What the stage tells the page. */
export interface StageEvents {
  onReport(report: Report): void;
  onError(error: unknown, hasPicture: boolean): void;
  /** `isCrowded` says that the segments are too small to draw. */
  onDraw(zoom: number, isCrowded: boolean): void;
}

/** A moving view is not worth a read. */
const SETTLE_MILLISECONDS = 60;
/** A detail reaches this far beyond the screen, in screens. */
const MARGIN = 0.15;

/**
 * Shows a picture from at most three layers: an overview of the whole, the detail that is being read
 * for the screen, and the one before. So memory follows the screen, and not the picture.
 */
export class Stage {
  readonly view: View = new View();
  showsSegments = false;
  private readonly canvas: HTMLCanvasElement;
  private readonly events: StageEvents;
  private picture: Picture | undefined;
  private engine: Engine = 'all';
  private overview: Layer | undefined;
  private details: Layer[] = [];
  /** Whether the overview is finished, and stands still. */
  private isStill = false;
  private work = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDrawDue = false;

  constructor(canvas: HTMLCanvasElement, events: StageEvents) {
    this.canvas = canvas;
    this.events = events;
    followGestures(canvas, this.view, () => this.update());
    const resize = (): void => {
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
        Math.max(1, Math.round(side * devicePixelRatio)),
      );
      this.view.screen = { width, height };
      this.update();
    };
    new ResizeObserver(resize).observe(canvas);
    resize();
  }

  /** How much smaller than the picture its pixels may be read. */
  get shrink(): number {
    return shrinkAt(this.view.zoom);
  }

  clear(): void {
    this.stop();
    this.picture = this.overview = undefined;
    this.details = [];
    this.view.fit();
    this.update();
  }

  /** What is on the screen stays, and so does the view, until the new picture has pixels. */
  async show(picture: Picture, engine: Engine, startedAt: number): Promise<void> {
    const { view } = this;
    this.stop();
    if (picture.width !== view.picture.width || picture.height !== view.picture.height) view.fit();
    view.picture = { width: picture.width, height: picture.height };
    this.picture = picture;
    this.engine = engine;
    const shrink = shrinkAt(view.fittedZoom);
    let firstMilliseconds: number | undefined;
    const report = await this.paint(whole(picture), shrink, true, (layer) => {
      if (this.overview === layer) return;
      [this.overview, this.details] = [layer, []];
      this.draw();
      firstMilliseconds = performance.now() - startedAt;
      performance.mark('first-picture');
    });
    if (!report) return;
    this.isStill = true;
    this.events.onReport({ ...report, firstMilliseconds });
    this.update();
  }

  /** Puts a frame of a running video in the picture's place. */
  showFrame(pixels: ImageData): void {
    const { width, height } = pixels;
    const last = this.overview?.canvas;
    const canvas =
      last?.width === width && last.height === height ? last : new OffscreenCanvas(width, height);
    this.stop();
    canvas.getContext('2d')?.putImageData(pixels, 0, 0);
    [this.overview, this.details] = [
      { canvas, area: whole(this.view.picture), shrink: 1, filled: 1 },
      [],
    ];
    this.update();
  }

  /** Call it after changing the view. */
  update(): void {
    clearTimeout(this.timer);
    if (this.isStill) this.timer = setTimeout(() => this.sharpen(), SETTLE_MILLISECONDS);
    this.drawSoon();
  }

  private stop(): void {
    this.work.abort();
    this.isStill = false;
    this.setBusy(false);
    clearTimeout(this.timer);
  }

  private setBusy(isBusy: boolean): void {
    (this.canvas.parentElement as HTMLElement).ariaBusy = String(isBusy);
  }

  private async sharpen(): Promise<void> {
    const { shrink, view, overview } = this;
    const visible = view.visible();
    const serves = ({ area, shrink: own }: Layer): boolean =>
      own <= shrink &&
      own * 4 > shrink &&
      area.x <= visible.x + 1 &&
      area.y <= visible.y + 1 &&
      area.x + area.width + 1 >= visible.x + visible.width &&
      area.y + area.height + 1 >= visible.y + visible.height;
    const last = this.details.at(-1);
    if (last && serves(last)) return;
    if (overview && overview.shrink <= shrink) {
      this.details = [];
      return this.drawSoon();
    }
    const report = await this.paint(view.visible(MARGIN), shrink, false, (layer) => {
      if (this.details.at(-1) !== layer) this.details = [...this.details.slice(-1), layer];
    });
    if (report) this.events.onReport(report);
  }

  private async paint(
    area: Region,
    shrink: number,
    isOverview: boolean,
    onPixels: (layer: Layer) => void,
  ): Promise<Report | undefined> {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    let layer: Layer | undefined;
    this.setBusy(true);
    try {
      const painting = new Painting(this.picture as Picture, this.engine, area, shrink);
      layer = painting.layer;
      return await painting.run(signal, isOverview, () => {
        signal.throwIfAborted();
        onPixels(painting.layer);
        this.drawSoon();
      });
    } catch (error) {
      // Half a detail must not pass for the whole.
      this.details = this.details.filter((each) => each !== layer);
      if (!signal.aborted) this.events.onError(error, this.overview !== undefined);
      return undefined;
    } finally {
      if (!signal.aborted) this.setBusy(false);
    }
  }

  private drawSoon(): void {
    if (!this.isDrawDue) requestAnimationFrame(() => this.isDrawDue && this.draw());
    this.isDrawDue = true;
  }

  private draw(): void {
    const { canvas, view, overview, picture } = this;
    const { origin, zoom, screen } = view;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.isDrawDue = false;
    if (canvas.width !== screen.width || canvas.height !== screen.height)
      Object.assign(canvas, screen);
    context.reset();
    if (!overview || !picture) return;
    context.setTransform(zoom, 0, 0, zoom, origin.x, origin.y);
    context.rect(0, 0, picture.width, picture.height);
    context.clip();
    for (const { canvas: pixels, area, filled } of [overview, ...this.details]) {
      // A coarser layer must not shine through transparent pixels.
      context.clearRect(area.x, area.y, area.width, filled * area.height);
      // Enlarged, a picture's own pixels stay squares.
      context.imageSmoothingEnabled = zoom < 2 || pixels.width < area.width;
      context.drawImage(pixels, area.x, area.y, area.width, area.height);
    }
    const isCrowded =
      this.showsSegments && picture.grid && !drawSegments(context, picture.grid, view.visible());
    this.events.onDraw(zoom, isCrowded === true);
  }
}

/** A power of two. Pixels may be enlarged by a few percent, rather than read at twice the size. */
function shrinkAt(zoom: number): number {
  return 2 ** Math.max(0, Math.floor(Math.log2(1 / zoom) + 0.1));
}
