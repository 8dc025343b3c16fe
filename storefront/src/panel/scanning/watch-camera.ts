const PAUSE_MS = 120;
/** A code counts again only after it has been out of sight for this long. */
const AWAY_MS = 1500;

export type CameraFault = 'insecure' | 'refused' | 'broken';

interface Listeners {
  onCode(code: string): void;
  onFault(fault: CameraFault): void;
}

/** Shows the back camera in `video`, and reads barcodes from it. Gives the function that stops it. */
export function watchCamera(video: HTMLVideoElement, { onCode, onFault }: Listeners): () => void {
  const reader = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const canvas = document.createElement('canvas');
  const missingSince = new Map<string, number | null>();
  let stream: MediaStream | undefined;
  let isStopped = false;

  function sendPicture(): void {
    if (isStopped) return;
    const { videoWidth: width, videoHeight: height } = video;
    const context = Object.assign(canvas, { width, height }).getContext('2d', { willReadFrequently: true });
    if (!context || !width) return void setTimeout(sendPicture, PAUSE_MS);
    context.drawImage(video, 0, 0);
    const picture = context.getImageData(0, 0, width, height);
    reader.postMessage(picture, [picture.data.buffer]);
  }

  // Only pictures without a code count against it, so a slow phone doesn't read one pack twice.
  reader.onmessage = ({ data: code }: MessageEvent<string | null>) => {
    if (code === null) return onFault('broken');
    if (code && !missingSince.has(code)) onCode(code);
    if (code) missingSince.set(code, null);
    for (const [other, since] of missingSince) {
      if (other === code) continue;
      if (since === null) missingSince.set(other, performance.now());
      else if (performance.now() - since > AWAY_MS) missingSince.delete(other);
    }
    setTimeout(sendPicture, PAUSE_MS);
  };
  reader.onerror = () => onFault('broken');

  function stop(): void {
    isStopped = true;
    reader.terminate();
    for (const track of stream?.getTracks() ?? []) track.stop();
  }

  async function start(): Promise<void> {
    stream = await navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } },
    });
    if (isStopped) return stop();
    video.srcObject = stream;
    await video.play();
    sendPicture();
  }

  start().catch(() => isStopped || onFault(window.isSecureContext ? 'refused' : 'insecure'));
  return stop;
}
