import {
  type ByteSource,
  formatOf,
  GpuError,
  type Source,
  toByteSource,
} from '@jpeg-restart/core/internal';
import { element, type Fact, formatBytes, showNotice, toSentence } from './page/elements.js';
import { Panel } from './page/panel.js';
import type { Player } from './page/player.js';
import { openJpegPicture } from './pictures/jpeg.js';
import type { Picture } from './pictures/picture.js';
import type { PageChoice } from './pictures/tiff.js';
import { Stage } from './stage/stage.js';

/** A file of the list. */
export interface Item {
  name: string;
  open(): Source | Promise<Source>;
}

/** The list of files, and the one that is shown. */
export class Viewer {
  readonly panel: Panel = new Panel();
  readonly stage: Stage;
  player: Player | undefined;
  private items: Item[] = [];
  private index = 0;
  private pages: PageChoice[] = [];
  private picture: Picture | undefined;
  private work = new AbortController();

  constructor() {
    this.stage = new Stage(element('canvas'), {
      onReport: (report) => {
        this.panel.showReport(report);
        if (report.loss) showNotice(`Some pixels are missing. ${toSentence(report.loss.message)}`);
      },
      onError: (error, hasPicture) => this.recover(error, hasPicture),
      onDraw(zoom, isCrowded) {
        element('zoom').textContent = `${Number((100 * zoom).toPrecision(3))} %`;
        (element('overlay-label').lastChild as Text).data =
          ` Show segments${isCrowded ? ' (zoom in to see them)' : ''}`;
      },
    });
  }

  setItems(items: Item[]): void {
    if (items.length === 0) return;
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    this.items = items.toSorted((a, b) => compare(a.name, b.name));
    this.showFile(0);
  }

  moveBy(files: number): void {
    const { length } = this.items;
    if (length > 1) this.showFile((this.index + files + length) % length);
  }

  /** Shows the page that is chosen, or one that many after it. */
  turnPage(by: number): void {
    const list = element<HTMLSelectElement>('pages');
    const page = this.pages[list.selectedIndex + by];
    if (!page) return;
    list.selectedIndex += by;
    this.attempt(async (signal, startedAt) => {
      const picture = await page.open();
      signal.throwIfAborted();
      this.show(picture, startedAt);
    });
  }

  /** Decodes again, on the engine that is chosen now. */
  redo(): void {
    showNotice();
    if (this.player) this.player.restart();
    else if (this.picture) this.show(this.picture, performance.now());
  }

  private showFile(index: number): void {
    const item = this.items[index];
    this.index = index;
    this.player?.close();
    [this.player, this.picture, this.pages] = [undefined, undefined, []];
    this.stage.clear();
    this.panel.show(undefined, '');
    document.title =
      element('name').textContent =
      element('name').title =
      element('canvas').ariaLabel =
        item.name;
    element('position').textContent = `${index + 1} / ${this.items.length}`;
    element('files').hidden = this.items.length < 2;
    element('welcome').hidden = element('pages').hidden = true;
    this.attempt(async (signal, startedAt) =>
      this.open(toByteSource(await item.open()), item.name, signal, startedAt),
    );
  }

  private async open(
    source: ByteSource,
    name: string,
    signal: AbortSignal,
    startedAt: number,
  ): Promise<void> {
    const head = await source.read(0, Math.min(512, source.size));
    const format = formatOf(head);
    const isMultipart = /^\s*--.*content-type: *image\/jpeg/is.test(new TextDecoder().decode(head));
    if (format === 'AVI' || isMultipart || /\.mjpe?g$/i.test(name))
      return this.openVideo(source, name, signal);
    if (format === 'TIFF') {
      const pages = await (await import('./pictures/tiff.js')).openTiffPages(source, signal);
      signal.throwIfAborted();
      const options = document.createDocumentFragment();
      for (const { label } of pages) options.append(new Option(label));
      this.pages = pages;
      element('pages').replaceChildren(options);
      element('pages').hidden = pages.length < 2;
      return this.turnPage(0);
    }
    const picture =
      format === 'JPEG'
        ? await openJpegPicture(await source.read(0, source.size))
        : await (await import('./pictures/other.js')).openOtherPicture(source, head, name, signal);
    signal.throwIfAborted();
    this.show(picture, startedAt);
  }

  private async openVideo(source: ByteSource, name: string, signal: AbortSignal): Promise<void> {
    const [{ openMjpeg }, { Player }] = await Promise.all([
      import('@jpeg-restart/mjpeg'),
      import('./page/player.js'),
    ]);
    const video = await openMjpeg(source, { signal });
    signal.throwIfAborted();
    const rate = `${Number(video.fps.toFixed(3))} a second${video.container === 'avi' ? '' : ' (assumed)'}`;
    const facts: Fact[] = [
      [
        'Video',
        `Motion JPEG in ${video.container === 'avi' ? 'AVI' : 'a stream'}, ${formatBytes(source.size)}`,
      ],
      ['Frames', `${video.frameCount}, ${rate}`],
    ];
    for (const { message } of video.warnings) showNotice(toSentence(message));
    this.player = new Player(video, name, {
      stage: this.stage,
      engine: () => this.panel.engine,
      showStill: (picture, frameName) => this.show(picture, performance.now(), frameName, facts),
    });
  }

  private show(
    picture: Picture,
    startedAt: number,
    name: string = this.items[this.index].name,
    facts?: Fact[],
  ): void {
    this.picture = picture;
    element('zooming').hidden = false;
    this.panel.show(picture, name, facts);
    void this.stage.show(picture, this.panel.engine, startedAt);
  }

  /** Runs a task in place of the one before. */
  private attempt(task: (signal: AbortSignal, startedAt: number) => Promise<void>): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    showNotice();
    element('failure').hidden = true;
    element('stage').ariaBusy = 'true';
    task(signal, performance.now()).catch((error) => signal.aborted || this.fail(error));
  }

  private recover(error: unknown, hasPicture: boolean): void {
    if (this.panel.engine === 'gpu') {
      this.panel.useAllThreads();
      this.redo();
      showNotice(
        `The GPU was not used. ${error instanceof GpuError ? 'None could be started.' : toSentence(error)}`,
      );
    } else if (hasPicture && this.pages.length === 0) showNotice(toSentence(error));
    else this.fail(error);
  }

  private fail(error: unknown): void {
    this.stage.clear();
    this.panel.show(undefined, '');
    element('failure-text').textContent = toSentence(error);
    element('failure').hidden = false;
    element('zooming').hidden = true;
  }
}
