/** In bytes: the stack that holds a C program's arrays. Its calls go on the browser's own. */
export const STACK = 64 << 20;
