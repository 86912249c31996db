import type { View } from './view.js';

/** Dragging pans; the wheel, two fingers and a double click zoom. */
export function followGestures(canvas: HTMLCanvasElement, view: View, onChange: () => void): void {
  const pointers = new Map<number, DOMPoint>();
  const placeOf = ({ offsetX, offsetY }: MouseEvent): DOMPoint =>
    new DOMPoint(offsetX * devicePixelRatio, offsetY * devicePixelRatio);
  const distance = (a: DOMPoint, b: DOMPoint): number =>
    Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
  };
  canvas.onlostpointercapture = ({ pointerId }) => pointers.delete(pointerId);
  canvas.onpointermove = (event) => {
    const [before, now] = [pointers.get(event.pointerId), placeOf(event)];
    if (!before) return;
    const other = [...pointers.values()].find((point) => point !== before);
    pointers.set(event.pointerId, now);
    if (other)
      view.zoomTo((view.zoom * distance(now, other)) / distance(before, other), other.x, other.y);
    else view.pan(now.x - before.x, now.y - before.y);
    onChange();
  };
  canvas.ondblclick = (event) => {
    const { x, y } = placeOf(event);
    if (view.isFitted) view.zoomTo(Math.max(1, 2 * view.zoom), x, y);
    else view.fit();
    onChange();
  };
  const onWheel = (event: WheelEvent): void => {
    const { x, y } = placeOf(event);
    // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
    const pixels = event.deltaY * (event.deltaMode > 0 ? 33 : event.ctrlKey ? 4 : 1);
    event.preventDefault();
    view.zoomTo(view.zoom * 2 ** (-pixels / 300), x, y);
    onChange();
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}
