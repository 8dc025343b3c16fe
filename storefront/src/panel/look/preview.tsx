import { LANGUAGES, pathIn, type Language } from '@porunai/domain/i18n/locale';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { PREVIEW_READY, type LookPreview } from '../../features/look/apply-look';
import { SelectField } from '../../ui/forms/field';
import styles from './look.module.css';
import { lookText } from './text';

const WIDTHS = { phone: 360, computer: 1280 };
type Screen = keyof typeof WIDTHS;

/** The real shop in a frame, told of each change as it is made. */
export function Preview({ lookIn }: { lookIn(language: Language): LookPreview }): ReactNode {
  const [screen, setScreen] = useState<Screen>(() => (window.innerWidth < 700 ? 'phone' : 'computer'));
  const [language, setLanguage] = useState<Language>('en');
  const [room, setRoom] = useState(0);
  const [place, frame] = [useRef<HTMLDivElement>(null), useRef<HTMLIFrameElement>(null)];

  const send = useEffectEvent(() =>
    frame.current?.contentWindow?.postMessage(lookIn(language), window.location.origin),
  );
  useEffect(() => send());
  useEffect(() => {
    const onMessage = ({ data }: MessageEvent): void => void (data === PREVIEW_READY && send());
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    window.addEventListener('message', onMessage);
    if (place.current) observer.observe(place.current);
    return () => {
      window.removeEventListener('message', onMessage);
      observer.disconnect();
    };
  }, [place]);

  const width = WIDTHS[screen];
  const scale = Math.min(1, room / width) || 1;
  return (
    <section className={`card stack ${styles.preview}`}>
      <header>
        <div>
          <h2>{lookText('preview')}</h2>
          <p className="quiet">{lookText('preview.hint')}</p>
        </div>
        <SelectField
          label={lookText('preview.screen')}
          hideLabel
          value={screen}
          onChange={({ target }) => setScreen(target.value as Screen)}
          options={(Object.keys(WIDTHS) as Screen[]).map((name) => [name, lookText(`preview.${name}`)])}
        />
        <SelectField
          label={lookText('preview.language')}
          hideLabel
          value={language}
          onChange={({ target }) => setLanguage(target.value as Language)}
          options={LANGUAGES.map((name) => [name, lookText(`preview.${name}`)])}
        />
      </header>
      <div ref={place} className={styles.screen}>
        <iframe
          key={language}
          ref={frame}
          title={lookText('preview.frame')}
          src={pathIn(language, '/?preview')}
          style={{ width, height: `${100 / scale}%`, scale, left: Math.max(0, (room - width) / 2) }}
        />
      </div>
    </section>
  );
}
