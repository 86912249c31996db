import type { Engine, Picture } from '../pictures/picture.js';
import type { Report } from '../stage/painting.js';
import {
  download,
  element,
  type Fact,
  formatBytes,
  showFacts,
  showNotice,
  stemOf,
  toSentence,
} from './elements.js';

const ENTRY_POINTS = {
  restart: 'restart markers',
  speculation: 'speculation',
  saved: 'an index made on opening',
  none: 'none',
};
/** Sums of the others. */
const TOTALS = ['total', 'serial'];

/** The details beside the picture. */
export class Panel {
  private jpeg: { bytes: Uint8Array; name: string } | undefined;

  private hasMarkers = false;

  constructor() {
    element('insert').onclick = () => this.insert();
    element('toggle-panel').onclick = () => this.toggle();
    if (matchMedia('(max-width: 720px)').matches) this.toggle();
  }

  get engine(): Engine {
    return element('engines').querySelector<HTMLInputElement>(':checked')?.value as Engine;
  }

  toggle(): void {
    const panel = element('panel');
    panel.hidden = !panel.hidden;
    element('toggle-panel').ariaExpanded = String(!panel.hidden);
  }

  /** `facts` come before the picture's own. */
  show(picture: Picture | undefined, name: string, facts: Fact[] = []): void {
    for (const id of ['header-section', 'decoding-section']) element(id).hidden = !picture;
    if (!picture) {
      for (const id of ['decoding', 'stages']) showFacts(element(id), []);
      return;
    }
    this.hasMarkers = picture.hasMarkers === true;
    showFacts(element('facts'), [...facts, ...picture.facts]);
    this.jpeg = picture.jpeg && { bytes: picture.jpeg, name };
    element('insert').hidden = !picture.jpeg;
    element('overlay-label').hidden = !picture.grid;
    const obstacle = !picture.jpeg
      ? 'Only JPEG is decoded on the GPU'
      : navigator.gpu
        ? ''
        : 'This browser has no WebGPU';
    element('gpu-label').title = obstacle;
    element<HTMLInputElement>('gpu').disabled = obstacle !== '';
    if (obstacle && this.engine === 'gpu') this.useAllThreads();
  }

  useAllThreads(): void {
    (element('engines').querySelector('[value=all]') as HTMLInputElement).checked = true;
  }

  showReport({ what, milliseconds, firstMilliseconds, stats }: Report): void {
    const { backend, threads, entryPoints, stages } = stats;
    const cpu = threads === 1 ? '1 thread' : `${threads} threads`;
    const facts: (Fact | undefined)[] = [
      ['Decoded', what],
      ['On', { cpu, gpu: 'the GPU', hybrid: `the GPU and ${cpu}` }[backend]],
      entryPoints && [
        'Entry points',
        ENTRY_POINTS[entryPoints === 'saved' && this.hasMarkers ? 'restart' : entryPoints],
      ],
      firstMilliseconds === undefined
        ? undefined
        : ['First picture', inMilliseconds(firstMilliseconds)],
      ['Time', inMilliseconds(milliseconds)],
    ];
    showFacts(
      element('decoding'),
      facts.filter((fact) => fact !== undefined),
    );
    const times = Object.entries(stages).filter(
      ([stage, time]) => !TOTALS.includes(stage) && time >= 0.05,
    );
    const longest = Math.max(...times.map(([, time]) => time));
    showFacts(
      element('stages'),
      times.map(([stage, time]) => [stage, inMilliseconds(time)]),
    );
    for (const [i, bar] of element('stages').querySelectorAll('dd').entries())
      bar.style.setProperty('--share', String(times[i][1] / longest));
  }

  /** In a worker, since a rewrite takes no pauses. */
  private insert(): void {
    const { jpeg } = this;
    if (!jpeg) return;
    const button = element<HTMLButtonElement>('insert');
    const worker = new Worker(new URL('insert-worker.js', document.baseURI), { type: 'module' });
    const finish = (result: Blob | string): void => {
      worker.terminate();
      button.disabled = false;
      if (typeof result === 'string') {
        showNotice(`No markers were inserted. ${toSentence(result)}`);
        return;
      }
      download(result, `${stemOf(jpeg.name)}-restart.jpg`);
      showNotice(
        `With markers, it has ${formatBytes(result.size)}; it had ${formatBytes(jpeg.bytes.length)}.`,
      );
    };
    button.disabled = true;
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = () => finish('the worker did not start');
    worker.postMessage(jpeg.bytes);
  }
}

function inMilliseconds(time: number): string {
  return `${time.toFixed(time < 100 ? 1 : 0)} ms`;
}
