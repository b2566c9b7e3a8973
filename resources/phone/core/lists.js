// Safari has `at` and `findLast` only from 15.4.

export const lastOf = (list) => list[list.length - 1];
