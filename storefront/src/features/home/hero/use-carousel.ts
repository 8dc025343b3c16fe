import useEmblaCarousel from 'embla-carousel-react';
import { useEffect, useRef, useState, type RefObject } from 'react';
import { prefersReducedMotion } from '../../../browser/motion';

const TURN_MS = 6000;

export interface Carousel {
  viewport: RefObject<HTMLDivElement | null>;
  shown: number;
  show(index: number): void;
  isPlaying: boolean;
  setPlaying(isPlaying: boolean): void;
  /** Keeps it still for as long as the pointer or the focus is on a slide. */
  hold(isHeld: boolean): void;
}

/** Turns by itself until the shopper takes over, and never for one who has asked for less motion. */
export function useCarousel(count: number): Carousel {
  const [attach, embla] = useEmblaCarousel({ loop: true, active: count > 1 });
  const viewport = useRef<HTMLDivElement>(null);
  // Embla measures every slide, which should not lengthen the step in which the page is hydrated.
  useEffect(() => {
    const timer = setTimeout(() => attach(viewport.current));
    return () => clearTimeout(timer);
  }, [attach]);
  const [shown, setShown] = useState(0);
  const [isPlaying, setPlaying] = useState(true);
  const [isHeld, hold] = useState(false);

  useEffect(() => {
    if (prefersReducedMotion()) setPlaying(false);
    if (!embla) return undefined;
    const follow = (): void => setShown(embla.selectedScrollSnap());
    const stop = (): void => setPlaying(false);
    embla.on('select', follow).on('reInit', follow).on('pointerUp', stop);
    return () => void embla.off('select', follow).off('reInit', follow).off('pointerUp', stop);
  }, [embla]);

  useEffect(() => {
    if (!embla || count < 2 || !isPlaying || isHeld) return undefined;
    const timer = setInterval(() => document.hidden || embla.scrollNext(), TURN_MS);
    return () => clearInterval(timer);
  }, [embla, count, isPlaying, isHeld]);

  function show(index: number): void {
    setPlaying(false);
    embla?.scrollTo(index, prefersReducedMotion());
  }
  return { viewport, shown, show, isPlaying, setPlaying, hold };
}
