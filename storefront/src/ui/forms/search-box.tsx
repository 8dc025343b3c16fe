import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { TextField } from './field';
import styles from './search-box.module.css';

const TYPING_PAUSE_MS = 300;

interface Props {
  label: string;
  /** The query parameter, so that the form also works before scripts have loaded. */
  name: string;
  value: string;
  onSearch(words: string): void;
  /** Also searches whenever the typing pauses. */
  isLive?: boolean;
  /** An anchor that leads to the box. */
  id?: string;
}

export function SearchBox({ label, name, value, onSearch, isLive, id }: Props): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const sent = useRef(value);
  const [typed, setTyped] = useState<string | null>(null);

  // A value from elsewhere, such as Back or Clear, replaces the text. The box's own search must not: typing goes on.
  useEffect(() => {
    if (box.current && value !== sent.current) box.current.value = sent.current = value;
  }, [value]);

  function search(): void {
    sent.current = box.current?.value.trim() ?? '';
    onSearch(sent.current);
  }

  const searchIfChanged = useEffectEvent(() => box.current?.value.trim() !== sent.current && search());
  useEffect(() => {
    if (typed === null) return undefined;
    const timer = setTimeout(() => searchIfChanged(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    search();
  }
  return (
    <form id={id} role="search" className={styles.box} onSubmit={submit}>
      <TextField
        ref={box}
        type="search"
        name={name}
        label={label}
        hideLabel
        placeholder={label}
        defaultValue={value}
        maxLength={100}
        onChange={isLive ? (event) => setTyped(event.target.value) : undefined}
        onBlur={() => setTyped(null)}
      />
      <button type="submit" aria-label={label}>
        <Search size={20} />
      </button>
    </form>
  );
}
