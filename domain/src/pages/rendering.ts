import type { Answer, CallName, Input } from '../api/contract';
import type { Theme } from '../brand/themes';

/** Makes a public call inside the server, for a page that is being rendered. Null means 404 or bad input. */
export type LoadCall = <Name extends CallName>(
  name: Name,
  input: Input<Name>,
) => Promise<Answer<Name> | null>;

export interface RenderedPage {
  status: number;
  theme: Theme;
  head: string;
  body: string;
  /** The source files of the page and of its words, by which the build knows what it should preload. */
  modules: string[];
}

/** An address that stands for another. */
interface MovedPage {
  status: 301 | 302;
  location: string;
}

/** What the storefront's server entry gives to the dispatcher. */
export interface Storefront {
  isPage(path: string): boolean;
  /** The route that a path belongs to, such as /fooditem/:slug. */
  patternOf(path: string): string;
  render(url: string, load: LoadCall): Promise<RenderedPage | MovedPage>;
}
