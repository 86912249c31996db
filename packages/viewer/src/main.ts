// Connects the controls, the keys and the ways in which files come to the viewer.
import { httpSource } from '@jpeg-restart/core/internal';
import { element } from './page/elements.js';
import { Viewer } from './viewer.js';

const ZOOM_STEP = Math.SQRT2;
const viewer = new Viewer();
const { stage } = viewer;
const { view } = stage;
const picker = element<HTMLInputElement>('picker');
const overlay = element<HTMLInputElement>('overlay');

const viewing = (change: () => void) => (): void => {
  change();
  stage.update();
};
const zoomBy = (factor: number): (() => void) => viewing(() => view.zoomTo(view.zoom * factor));
const panBy = (x: number, y: number): (() => void) =>
  viewing(() => view.pan((x * view.screen.width) / 5, (y * view.screen.height) / 5));
const openFiles = (files: FileList | null | undefined): void =>
  viewer.setItems(Array.from(files ?? [], (file) => ({ name: file.name, open: () => file })));

element('open').onclick = () => picker.click();
element('previous').onclick = () => viewer.moveBy(-1);
element('next').onclick = () => viewer.moveBy(1);
element('pages').onchange = () => viewer.turnPage(0);
element('engines').onchange = () => viewer.redo();
element('zoom-in').onclick = zoomBy(ZOOM_STEP);
element('zoom-out').onclick = zoomBy(1 / ZOOM_STEP);
element('zoom').onclick = viewing(() => (view.isFitted ? view.zoomTo(1) : view.fit()));
overlay.onchange = viewing(() => {
  stage.showsSegments = overlay.checked;
});
picker.onchange = () => {
  openFiles(picker.files);
  picker.value = '';
  element('canvas').focus({ preventScroll: true });
};

const KEYS: Record<string, (() => void) | undefined> = {
  ArrowLeft: () => viewer.moveBy(-1),
  ArrowRight: () => viewer.moveBy(1),
  ShiftArrowLeft: panBy(1, 0),
  ShiftArrowRight: panBy(-1, 0),
  ShiftArrowUp: panBy(0, 1),
  ShiftArrowDown: panBy(0, -1),
  PageUp: () => viewer.turnPage(-1),
  PageDown: () => viewer.turnPage(1),
  '+': zoomBy(ZOOM_STEP),
  '=': zoomBy(ZOOM_STEP),
  '-': zoomBy(1 / ZOOM_STEP),
  0: viewing(() => view.fit()),
  1: viewing(() => view.zoomTo(1)),
  ' ': () => viewer.player?.toggle(),
  ',': () => viewer.player?.step(-1),
  '.': () => viewer.player?.step(1),
  s: () => overlay.click(),
  i: () => viewer.panel.toggle(),
  o: () => picker.click(),
};

// After a click, the keys are the viewer's again, and not the control's.
self.onclick = ({ detail, target }) => {
  if (detail > 0 && (target as Element).closest('button, input, label'))
    setTimeout(() => element('canvas').focus({ preventScroll: true }));
};
self.onkeydown = (event) => {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const target = event.target as HTMLElement;
  // A control keeps the keys that work it.
  const isOwn =
    key === ' '
      ? target.matches('button, select, input:not([type=range])')
      : key.length > 1 && target.matches('select, [type=range], [type=radio]');
  const action = KEYS[key.length === 1 ? key.toLowerCase() : `${shiftKey ? 'Shift' : ''}${key}`];
  if (!action || isOwn || ctrlKey || metaKey || altKey) return;
  event.preventDefault();
  action();
};
self.ondragover =
  self.ondragleave =
  self.ondrop =
    (event) => {
      event.preventDefault();
      document.body.classList.toggle('dropping', event.type === 'dragover');
      if (event.type === 'drop') openFiles(event.dataTransfer?.files);
    };

fetch('files.json')
  .then((response) => response.json())
  .then((names: string[]) =>
    viewer.setItems(names.map((name, i) => ({ name, open: () => httpSource(`files/${i}`) }))),
  )
  // A static host need not have the list.
  .catch(() => {});
