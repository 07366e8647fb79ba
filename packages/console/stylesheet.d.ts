// The types of a stylesheet, without which TypeScript refuses its import. It exports nothing.
export {};
