import { decodeFrames, type MjpegFile } from '@jpeg-restart/mjpeg';
import { engineOptions, openJpegPicture } from '../pictures/jpeg.js';
import type { Engine, Picture } from '../pictures/picture.js';
import type { Stage } from '../stage/stage.js';
import { download, element, showNotice, stemOf, toSentence } from './elements.js';

/** What the player needs of the page. */
export interface Screen {
  stage: Stage;
  engine(): Engine;
  /** Shows a frame that stands still, as any image is shown. */
  showStill(picture: Picture, name: string): void;
}

/** Plays one video, until it is closed. */
export class Player {
  private readonly video: MjpegFile;
  private readonly name: string;
  private readonly screen: Screen;
  private readonly seeker = element<HTMLInputElement>('seek');
  private index = 0;
  private isPlaying = false;
  /** The stage learns the video's size from its first still. */
  private hasStill = false;
  private hasNotice = false;
  private work = new AbortController();

  constructor(video: MjpegFile, name: string, screen: Screen) {
    this.video = video;
    this.name = name;
    this.screen = screen;
    this.seeker.max = String(video.frameCount - 1);
    this.seeker.oninput = () => this.go(Number(this.seeker.value), this.isPlaying);
    element('play').onclick = () => this.toggle();
    element('step-back').onclick = () => this.step(-1);
    element('step-forth').onclick = () => this.step(1);
    element('save-frame').onclick = () => this.save();
    element('player').hidden = false;
    this.go(0, false);
  }

  toggle(): void {
    const isAtEnd = !this.isPlaying && this.index === this.video.frameCount - 1;
    this.go(isAtEnd ? 0 : this.index, !this.isPlaying);
  }

  step(frames: number): void {
    this.go(Math.max(0, Math.min(this.video.frameCount - 1, this.index + frames)), false);
  }

  /** Goes on as it is, with the engine that is chosen now. */
  restart(): void {
    this.go(this.index, this.isPlaying);
  }

  close(): void {
    this.work.abort();
    element('player').hidden = true;
  }

  private go(index: number, plays: boolean): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    this.setPlaying(plays);
    if (this.hasStill || this.hasNotice) showNotice();
    this.moveTo(index);
    (plays ? this.play(signal) : this.showStill(signal)).catch((error) => {
      if (signal.aborted) return;
      this.setPlaying(false);
      this.hasNotice = true;
      showNotice(`Frame ${this.index}: ${toSentence(error)}`);
    });
  }

  private setPlaying(plays: boolean): void {
    this.isPlaying = plays;
    element('play').ariaLabel = plays ? 'Pause' : 'Play';
    element('play-icon').setAttribute('href', plays ? '#i-pause' : '#i-play');
  }

  private moveTo(index: number): void {
    const { fps, frameCount } = this.video;
    const [minutes, seconds] = [Math.floor(index / fps / 60), (index / fps) % 60];
    this.index = index;
    this.seeker.value = String(index);
    element('clock').textContent =
      `${minutes}:${seconds.toFixed(2).padStart(5, '0')} · frame ${index} of 0–${frameCount - 1}`;
  }

  private async showStill(signal: AbortSignal): Promise<void> {
    const picture = await openJpegPicture(await this.video.frame(this.index));
    signal.throwIfAborted();
    this.hasStill = true;
    this.screen.showStill(picture, this.frameName());
  }

  /** Every frame is shown. Where decoding cannot keep up, the video slows down. */
  private async play(signal: AbortSignal): Promise<void> {
    const { video, screen } = this;
    if (!this.hasStill) await this.showStill(signal);
    const { shrink } = screen.stage;
    const speed = element<HTMLSelectElement>('speed');
    const engine = screen.engine();
    const scale = engine === 'gpu' ? 1 : 1 / Math.min(8, shrink);
    const options = { ...(await engineOptions(engine)), scale, partial: true, signal };
    let [index, due] = [this.index, 0];
    try {
      for await (const { data, width, height } of decodeFrames(video.frames(index), options)) {
        while (performance.now() < due - 4 && !signal.aborted)
          await new Promise(requestAnimationFrame);
        signal.throwIfAborted();
        const period = 1000 / video.fps / Number(speed.value);
        due = (performance.now() - due > 100 ? performance.now() : due) + period;
        screen.stage.showFrame(new ImageData(data, width, height));
        this.moveTo(index++);
        if (screen.stage.shrink !== shrink) break;
      }
    } catch (error) {
      signal.throwIfAborted();
      if ((error as { frame?: number }).frame === undefined) throw error;
      // A damaged frame is passed over.
      index++;
    }
    signal.throwIfAborted();
    this.go(Math.min(index, video.frameCount - 1), index < video.frameCount);
  }

  private frameName(): string {
    return `${stemOf(this.name)}-frame${String(this.index).padStart(6, '0')}.jpg`;
  }

  private async save(): Promise<void> {
    const name = this.frameName();
    download(new Blob([await this.video.frame(this.index)], { type: 'image/jpeg' }), name);
  }
}
