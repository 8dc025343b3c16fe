/** How many orders one action can take. */
export const MAX_SELECTED = 500;
