import { intersect, type Region, type Size } from '@jpeg-restart/core/internal';

const MAX_ZOOM = 64;

/** Which part of a picture the screen shows. Screen sizes are in device pixels. */
export class View {
  screen: Size = { width: 1, height: 1 };
  picture: Size = { width: 1, height: 1 };
  /** Screen pixels for one of the picture; nothing while it is fitted. */
  private chosenZoom: number | undefined;
  /** The point of the picture that is in the middle. */
  private middle = { x: 0, y: 0 };

  get isFitted(): boolean {
    return this.chosenZoom === undefined;
  }

  get fittedZoom(): number {
    const { screen, picture } = this;
    return Math.min(screen.width / picture.width, screen.height / picture.height, devicePixelRatio);
  }

  get zoom(): number {
    return this.chosenZoom ?? this.fittedZoom;
  }

  /** Where the picture's corner is on the screen. An axis that fits is centred. */
  get origin(): { x: number; y: number } {
    const { screen, picture, zoom, middle } = this;
    const place = (room: number, size: number, center: number): number =>
      Math.round(
        size <= room
          ? (room - size) / 2
          : Math.min(0, Math.max(room - size, room / 2 - center * zoom)),
      );
    return {
      x: place(screen.width, picture.width * zoom, middle.x),
      y: place(screen.height, picture.height * zoom, middle.y),
    };
  }

  /** The part of the picture that is on the screen, or within `margin` screens of it. */
  visible(margin: number = 0): Region {
    const { origin, zoom, screen, picture } = this;
    const [width, height] = [screen.width / zoom, screen.height / zoom];
    const all = { x: 0, y: 0, ...picture };
    const [x, y] = [-origin.x / zoom - margin * width, -origin.y / zoom - margin * height];
    return (
      intersect(
        { x, y, width: (1 + 2 * margin) * width, height: (1 + 2 * margin) * height },
        all,
      ) ?? all
    );
  }

  fit(): void {
    this.chosenZoom = undefined;
  }

  /** Keeps the point of the picture that is at a point of the screen. */
  zoomTo(
    wanted: number,
    x: number = this.screen.width / 2,
    y: number = this.screen.height / 2,
  ): void {
    const { origin, zoom, screen } = this;
    const next = Math.min(MAX_ZOOM, Math.max(wanted, Math.min(1, this.fittedZoom)));
    this.chosenZoom = next === this.fittedZoom ? undefined : next;
    this.middle = {
      x: (x - origin.x) / zoom + (screen.width / 2 - x) / next,
      y: (y - origin.y) / zoom + (screen.height / 2 - y) / next,
    };
  }

  /** Moves the picture. */
  pan(right: number, down: number): void {
    const { origin, zoom, screen } = this;
    this.middle = {
      x: (screen.width / 2 - origin.x - right) / zoom,
      y: (screen.height / 2 - origin.y - down) / zoom,
    };
  }
}
