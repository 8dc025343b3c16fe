/** How many different packs a fixed box can hold, and how many of each. */
export const MAX_CONTENTS = 20;
export const MAX_OF_ONE = 100;
/** How many places a box that shoppers fill can have, and how many packs it can offer for them. */
export const MAX_BOX_SIZE = 12;
export const MAX_CHOICES = 40;
