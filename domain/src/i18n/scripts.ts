/** Letters of a script that is neither Latin nor one of India's own, such as Urdu's. A PDF can only spell them roughly. */
export function hasForeignLetters(text: string): boolean {
  return /(?![\p{Script=Latin}\p{Script=Common}\u0900-\u0d7f])\p{L}/u.test(text);
}
