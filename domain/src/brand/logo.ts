/** A wide logo spells the shop's name, and stands alone. Any other has the name beside it. */
export function isWideLogo({ width, height }: { width: number; height: number }): boolean {
  return width / height > 1.6;
}
