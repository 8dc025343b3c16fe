import type { ComponentType } from 'react';

/** In a chunk of its own: the names of the panel's files would otherwise be in every shopper's first script. */
export const PANEL_MODULES = import.meta.glob<{ default: ComponentType }>('/src/panel/*/*-{page,shell}.tsx');
