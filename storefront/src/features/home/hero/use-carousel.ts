import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { prefersReducedMotion, scrollBehavior } from '../../../browser/motion';

const TURN_MS = 6000;

export interface Carousel {
  /** For the strip of slides, which the browser itself scrolls and snaps. */
  strip: RefObject<HTMLDivElement | null>;
  onScroll(): void;
  shown: number;
  show(index: number): void;
  isPlaying: boolean;
  setPlaying(isPlaying: boolean): void;
  /** Keeps it still for as long as the pointer or the focus is on a slide. */
  hold(isHeld: boolean): void;
}

/** Turns by itself until the shopper takes over, and never for one who has asked for less motion. */
export function useCarousel(count: number): Carousel {
  const strip = useRef<HTMLDivElement>(null);
  const turnedTo = useRef(0);
  const [shown, setShown] = useState(0);
  const [isPlaying, setPlaying] = useState(true);
  const [isHeld, hold] = useState(false);

  function turnTo(index: number): void {
    turnedTo.current = index;
    // Sliding past other banners would have each one flash by, and read out.
    const behavior = Math.abs(index - shown) > 1 ? 'instant' : scrollBehavior();
    strip.current?.scrollTo({ left: index * strip.current.clientWidth, behavior });
  }

  function onScroll(): void {
    const index = strip.current ? Math.round(strip.current.scrollLeft / strip.current.clientWidth) : shown;
    const isSwiped = index !== shown && index !== turnedTo.current;
    if (isSwiped) setPlaying(false);
    setShown(index);
  }

  useEffect(() => void (prefersReducedMotion() && setPlaying(false)), []);

  const turn = useEffectEvent(() => document.hidden || turnTo((shown + 1) % count));
  useEffect(() => {
    if (count < 2 || !isPlaying || isHeld) return undefined;
    const timer = setInterval(() => turn(), TURN_MS);
    return () => clearInterval(timer);
  }, [count, isPlaying, isHeld]);

  function show(index: number): void {
    setPlaying(false);
    turnTo(index);
  }
  return { strip, onScroll, shown, show, isPlaying, setPlaying, hold };
}
