import { insertRestarts } from '@jpeg-restart/jpeg-transcode';

self.onmessage = ({ data }: MessageEvent<Uint8Array>): void => {
  try {
    postMessage(new Blob([insertRestarts(data)], { type: 'image/jpeg' }));
  } catch (error) {
    postMessage((error as Error).message);
  }
};
