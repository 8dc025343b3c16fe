import { Camera, CameraOff, OctagonX } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { StillNotice } from '../../ui/feedback/notice';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import styles from './scanning.module.css';
import { allowSound } from './sounds';
import { scanText } from './text';
import type { Scans } from './use-scans';
import { watchCamera, type CameraFault } from './watch-camera';
import { watchScanner } from './watch-scanner';

function CameraView(listeners: { onCode(code: string): void; onFault(fault: CameraFault): void }): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const hear = useEffectEvent(listeners.onCode);
  const fail = useEffectEvent(listeners.onFault);
  useEffect(() => {
    if (video.current)
      return watchCamera(video.current, { onCode: (code) => hear(code), onFault: (fault) => fail(fault) });
  }, []);
  return (
    <div className={styles.camera}>
      <video ref={video} muted playsInline aria-label={scanText('camera.view')} />
      <small className="quiet">{scanText('camera.hint')}</small>
    </div>
  );
}

interface Props {
  label: string;
  scans: Scans;
  onCode(code: string): void;
  /** What can be done about the refusal. */
  children?: ReactNode;
}

/** Takes codes from a USB scanner, the camera or the keyboard, and shows the latest refusal. */
export function ScanBox({
  label,
  scans: { refusal, dismiss, isOffline },
  onCode,
  children,
}: Props): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [camera, setCamera] = useState<'on' | 'off' | CameraFault>('off');
  const isOn = camera === 'on';

  const hear = useEffectEvent(onCode);
  useEffect(() => {
    if (box.current) return watchScanner(box.current, (code) => hear(code));
  }, []);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const code = box.current?.value.trim();
    event.currentTarget.reset();
    if (code) onCode(code);
  }

  return (
    <>
      <form className={styles.box} onSubmit={submit}>
        <TextField ref={box} label={label} maxLength={100} autoComplete="off" autoCapitalize="characters" />
        <Button type="submit" variant="outline">
          {scanText('enter')}
        </Button>
        <Button
          variant="outline"
          aria-label={scanText(isOn ? 'camera.off' : 'camera.on')}
          onClick={() => {
            allowSound();
            setCamera(isOn ? 'off' : 'on');
          }}
        >
          {isOn ? <CameraOff size={20} /> : <Camera size={20} />}
        </Button>
      </form>
      {isOn && <CameraView onCode={onCode} onFault={setCamera} />}
      {!isOn && camera !== 'off' && <StillNotice kind="error">{scanText(`camera.${camera}`)}</StillNotice>}
      {isOffline && <StillNotice kind="error">{scanText('offline')}</StillNotice>}
      {refusal && (
        <div className={`dark ${styles.refusal}`}>
          <OctagonX size={36} />
          <p role="alert">{refusal.message}</p>
          {children}
          <Button variant="bright" onClick={dismiss}>
            {scanText('dismiss')}
          </Button>
        </div>
      )}
    </>
  );
}
